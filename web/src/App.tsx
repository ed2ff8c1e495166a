import { lazy, Suspense } from "react";
import { Route, Switch } from "wouter";
import { Home } from "./pages/home/Home";
import { Boundary, Trouble } from "./pages/Trouble";

// Every page but the first is loaded when it is opened.
const TablePage = lazy(() => import("./pages/table/TablePage"));
const ReviewPage = lazy(() => import("./pages/review/ReviewPage"));
const Learn = lazy(() => import("./pages/learn/Learn"));
const LessonPage = lazy(() => import("./pages/lesson/LessonPage"));
const Pads = lazy(() => import("./pages/pads/Pads"));
const PadPage = lazy(() => import("./pages/pads/PadPage"));
const Results = lazy(() => import("./pages/results/Results"));
const Dividends = lazy(() => import("./pages/dividends/Dividends"));

export function App() {
  return (
    <Boundary>
      <Suspense>
        <Switch>
          <Route path="/" component={Home} />
          <Route path="/table/:id" component={TablePage} />
          <Route path="/table/:id/review" component={ReviewPage} />
          <Route path="/learn/:game" component={Learn} />
          <Route path="/learn/:game/first-game" component={LessonPage} />
          <Route path="/pads/:game?" component={Pads} />
          <Route path="/pad/:id" component={PadPage} />
          <Route path="/results" component={Results} />
          <Route path="/dividends" component={Dividends} />
          <Route>
            <Trouble title="No such page">The road does not lead here.</Trouble>
          </Route>
        </Switch>
      </Suspense>
    </Boundary>
  );
}
