import { lazy, Suspense, useState } from "react";
import { useLocation } from "wouter";
import { useLoaded } from "../../api/hooks";
import { lastKnown } from "../../api/offline";
import { joinPad, padComponents } from "../../api/pads";
import { catalogue } from "../../api/site";
import type { Schemas } from "../../api/types";
import { Button } from "../../ui/controls/Button";
import { Dialog } from "../../ui/controls/Dialog";
import { Page } from "../../ui/layout/Page";
import { Waiting } from "../../ui/layout/Waiting";
import { Trouble } from "../Trouble";
import { Share } from "../table/online/Share";
import { Manage } from "./Manage";
import styles from "./Pad.module.css";
import { Entries, Log } from "./parts";
import { Result } from "./Result";
import { type LivePad, usePad } from "./usePad";

const Counter = lazy(() => import("./tokaido/Counter"));
const Tally = lazy(() => import("./yokohama/Tally"));
const Banker = lazy(() => import("./eighteenxx/Banker"));
const Sum = lazy(() => import("./eighteenxx/Sum"));

export default function PadPage({ params }: { params: { id: string } }) {
  return <Opened key={params.id} id={params.id} />;
}

type Components = Awaited<ReturnType<typeof padComponents>>;

function useComponents(id: string, line: string | null) {
  const known = lastKnown<Components>("components", id);
  const [before] = useState(known.get);
  const { data } = useLoaded(line, async () => {
    const components = await padComponents(id);
    known.set(components);
    return components;
  });
  return data ?? before;
}

function Opened({ id }: { id: string }) {
  const [, navigate] = useLocation();
  const { pad, gone } = usePad(id);
  // Asked again when a connection returns, in case it was lost before they came.
  const line = pad && `${id} ${pad.offline}`;
  const { data: admission } = useLoaded(line, () => joinPad(id));
  const components = useComponents(id, line);
  const { data: site } = useLoaded("catalogue", catalogue);
  const [open, setOpen] = useState<"share" | "manage" | null>(null);
  const [correcting, setCorrecting] = useState(false);
  if (correcting && !pad?.state.is_over) setCorrecting(false);
  if (gone) return <Trouble title="No such pad">{gone}</Trouble>;

  function finish({ typos, uncounted, pending, tell, touch }: LivePad) {
    // With touches on their way, the server knows better whether they correct the uncounted.
    if (Object.keys(typos).length || (uncounted.length && !pending.length)) {
      tell({ message: "First correct or dismiss the entries that were not counted.", rule: null });
    } else if (correcting) setCorrecting(false);
    else touch({ kind: "finish" });
  }

  const title = pad?.state.name ?? site?.games.find((game) => game.name === pad?.state.game)?.title;
  const header = pad && (
    <div className={styles.header}>
      <h1>{title}</h1>
      <Button kind="quiet" className={styles.tool} onClick={() => setOpen("share")}>
        Share
      </Button>
      <Button
        kind="quiet"
        className={styles.tool}
        icon="more"
        label="Log and more"
        onClick={() => setOpen("manage")}
      />
    </div>
  );
  return (
    <Page fill title={title} header={header}>
      <Suspense fallback={<Waiting />}>
        {!pad || !components ? (
          <Waiting />
        ) : pad.state.is_over && !correcting ? (
          <Result pad={pad} onCorrect={() => setCorrecting(true)} />
        ) : (
          <Form pad={pad} components={components} finish={() => finish(pad)} />
        )}
      </Suspense>
      {open === "share" && (
        <Dialog title="Keep score together" onClose={() => setOpen(null)}>
          <Share label="Whoever has this link can write on the pad" path={`/pad/${id}`} />
        </Dialog>
      )}
      {open === "manage" && pad && (
        <Manage
          pad={{ id, name: pad.state.name, is_creator: admission?.is_creator ?? false }}
          onChanged={(deleted) => deleted && navigate("/pads")}
          onClose={() => setOpen(null)}
        >
          {pad.state.view.kind === "banker" ? <Log lines={pad.state.log} /> : <Entries pad={pad} />}
        </Manage>
      )}
    </Page>
  );
}

interface EntryProps {
  pad: LivePad;
  components: Components;
  finish: () => void;
}

function Form({ components, ...props }: EntryProps) {
  const { view } = props.pad.state;
  const rail = components as Schemas["RailComponents"];
  switch (view.kind) {
    case "counter":
      return (
        <Counter {...props} view={view} components={components as Schemas["TokaidoComponents"]} />
      );
    case "tally":
      return (
        <Tally {...props} view={view} components={components as Schemas["YokohamaComponents"]} />
      );
    case "banker":
      return <Banker {...props} view={view} components={rail} />;
    case "sum":
      return <Sum {...props} view={view} components={rail} />;
  }
}
