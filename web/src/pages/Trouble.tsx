import { Component, type ReactNode } from "react";
import { Page } from "../ui/layout/Page";

/** A page that says why there is nothing else to show. */
export function Trouble({ title, children }: { title: string; children: ReactNode }) {
  return (
    <Page title={title}>
      <div style={{ display: "grid", gap: "1rem", margin: "12vh auto 0", maxWidth: "30rem" }}>
        <h1>{title}</h1>
        <p>{children}</p>
        <a href="/">Go to the first page</a>
      </div>
    </Page>
  );
}

/** Catches a page that failed to load or to draw, as after an upgrade of the server. */
export class Boundary extends Component<{ children: ReactNode }, { failed: boolean }> {
  state = { failed: false };

  static getDerivedStateFromError() {
    return { failed: true };
  }

  render() {
    if (!this.state.failed) return this.props.children;
    return (
      <Trouble title="This page could not be drawn">
        Every move is safe on the server. Reload the page to carry on.
      </Trouble>
    );
  }
}
