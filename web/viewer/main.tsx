import "../shared/styles/tokens.css";
import "../shared/styles/tones.css";
import "../shared/styles/base.css";
import { createRoot } from "react-dom/client";
import { Viewer } from "./viewer.tsx";

// From here on each page names the tab.
document.querySelector("title")?.remove();
createRoot(document.getElementById("root") as HTMLElement).render(<Viewer />);
