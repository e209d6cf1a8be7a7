export { StatisticsPage as default } from "../../../../statistics/statistics-page.tsx";
