import "@fontsource/young-serif/400.css";
import "./ui/theme.css";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { App } from "./App";
import { keepPageOffline } from "./api/offline";
import { identify } from "./api/tokens";

// Later, so that fetching every file does not hold up the page that was asked for.
addEventListener("load", keepPageOffline);

const root = document.getElementById("root");
identify().then(() => {
  if (!root) return;
  createRoot(root).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
});
