export { BranchPage as default } from "../../../../../../features/coach/branch/branch-page.tsx";
