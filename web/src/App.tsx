import { Suspense } from "react";
import { Route, Switch } from "wouter";
import { Boundary, Trouble } from "./pages/Trouble";

// Every page but the first is loaded when it is opened: `lazy(() => import("./pages/..."))`.

export function App() {
  return (
    <Boundary>
      <Suspense>
        <Switch>
          <Route>
            <Trouble title="No such page">The road does not lead here.</Trouble>
          </Route>
        </Switch>
      </Suspense>
    </Boundary>
  );
}
