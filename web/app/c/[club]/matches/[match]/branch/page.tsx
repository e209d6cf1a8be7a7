export { BranchPage as default } from "../../../../../../coach/branch/branch-page.tsx";
