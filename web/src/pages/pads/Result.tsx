import { useLocation } from "wouter";
import { useAction } from "../../api/hooks";
import { rematchPad } from "../../api/pads";
import { Button } from "../../ui/controls/Button";
import { Problem, Row } from "../../ui/controls/Form";
import { Print } from "../art/Print";
import { Download } from "./Manage";
import styles from "./Pad.module.css";
import { Block, Log } from "./parts";
import { Scores } from "./Scores";
import { Sheet } from "./Sheet";
import { Doubts } from "./tokaido/Doubts";
import type { LivePad } from "./usePad";

export function Result({ pad, onCorrect }: { pad: LivePad; onCorrect: () => void }) {
  const [, navigate] = useLocation();
  const { run, busy, refusal } = useAction();
  const { id, game, players, ranks, totals, rematch, amendment } = pad.state;
  const winners = players.filter((_, seat) => ranks[seat] === 1);
  const best = Math.max(...totals);
  const level = totals.filter((total) => total === best).length > winners.length;
  const again = () => run(async () => navigate(`/pad/${(await rematchPad(id)).id}`));
  return (
    <Sheet
      pad={pad}
      top={
        <>
          {amendment?.upset && (
            <p role="alert" className={styles.upset}>
              {amendment.upset}
            </p>
          )}
          <Doubts pad={pad} />
        </>
      }
      actions={
        <Button kind="primary" disabled={busy} onClick={again}>
          {rematch ? "Join the rematch" : "Rematch"}
        </Button>
      }
    >
      <div className={styles.winner}>
        <Print game={game} />
        <h2>
          {new Intl.ListFormat("en-GB").format(winners)}{" "}
          {winners.length > 1 ? "share the win" : "wins"}
        </h2>
        {level && <p className="soft">on the tie-break</p>}
      </div>
      <Scores pad={pad} />
      <Row>
        <Button onClick={onCorrect}>Correct something</Button>
        <Download id={id} />
      </Row>
      {amendment && amendment.lines.length > 0 && (
        <Block title="Since the final scores">
          <Log lines={amendment.lines} />
        </Block>
      )}
      <Problem of={refusal} />
    </Sheet>
  );
}
