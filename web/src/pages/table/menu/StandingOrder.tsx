import { useState } from "react";
import { useAction } from "../../../api/hooks";
import type { Order } from "../../../api/table";
import type { Schemas } from "../../../api/types";
import { Button } from "../../../ui/controls/Button";
import { Dialog } from "../../../ui/controls/Dialog";
import { Check, Field, Problem, Row, Segments } from "../../../ui/controls/Form";
import { counted } from "../../../ui/words";
import { seatsOf, useTable } from "../table";

type Buy = Schemas["BuyOrder"];
type Pass = Schemas["PassOrder"];

const HOLDINGS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

/** Tells the table what to do on one's turns in a stock round. */
export function StandingOrder() {
  const { state, calls, accept, close } = useTable();
  const { run, refusal } = useAction();
  const own = seatsOf(state).filter((seat) => seat.yours && !seat.bot);
  const charters = state.view && "corporations" in state.view ? state.view.corporations : [];
  const started = charters.filter((charter) => charter.par !== null).map((charter) => charter.id);
  const [seat, setSeat] = useState(state.seat ?? 0);
  const [kind, setKind] = useState<Order["kind"]>("pass");
  const [pass, setPass] = useState<Pass>({ kind: "pass" });
  const [buy, setBuy] = useState<Buy>({ kind: "buy", corporation: "", source: "ipo" });
  const corporation = buy.corporation || started[0];
  const order = kind === "pass" ? pass : corporation && { ...buy, corporation };
  const give = (order: Order) =>
    run(async () => {
      accept(await calls.giveOrder(seat, order));
      close();
    });

  return (
    <Dialog
      title="Standing order"
      onClose={close}
      actions={
        <Button kind="primary" disabled={!order} onClick={() => order && give(order)}>
          Give the order
        </Button>
      }
    >
      <p>
        It plays your turns in a stock round, and everyone can read it. It stops, and says why, when
        a rival sells, starts a corporation, or buys into one that you could lose.
      </p>
      {own.length > 1 && (
        <Segments
          label="For"
          options={own.map(({ index, name }) => [index, name])}
          value={seat}
          onChange={setSeat}
        />
      )}
      <Segments<Order["kind"]>
        label="Order"
        options={[
          ["pass", "Pass"],
          ["buy", "Buy shares"],
        ]}
        value={kind}
        onChange={setKind}
      />
      {kind === "pass" && <PassTerms order={pass} onChange={setPass} />}
      {kind === "buy" && !corporation && <p>No corporation has been started yet.</p>}
      {kind === "buy" && corporation && (
        <BuyTerms order={{ ...buy, corporation }} started={started} onChange={setBuy} />
      )}
      <Problem of={refusal} />
    </Dialog>
  );
}

function PassTerms({ order, onChange }: { order: Pass; onChange: (order: Pass) => void }) {
  return (
    <div>
      <Check
        label="Unconditionally"
        hint="Go on passing whatever rivals do."
        checked={Boolean(order.unconditionally)}
        onChange={(unconditionally) => onChange({ ...order, unconditionally })}
      />
      <Check
        label="Forever"
        hint="Go on in later stock rounds too."
        checked={Boolean(order.forever)}
        onChange={(forever) => onChange({ ...order, forever })}
      />
    </div>
  );
}

function BuyTerms(props: { order: Buy; started: string[]; onChange: (order: Buy) => void }) {
  const { order, started, onChange } = props;
  const { corporation, source, until } = order;
  return (
    <>
      <Row>
        <Field label="Corporation">
          <select
            value={corporation}
            onChange={({ target }) => onChange({ ...order, corporation: target.value })}
          >
            {started.map((id) => (
              <option key={id}>{id}</option>
            ))}
          </select>
        </Field>
        <Field label="Until">
          <select
            value={until ?? ""}
            onChange={({ target }) =>
              onChange(
                target.value
                  ? { ...order, until: Number(target.value) }
                  : { ...order, until: null, source: "ipo" },
              )
            }
          >
            <option value="">It floats</option>
            {HOLDINGS.map((shares) => (
              <option key={shares} value={shares}>
                I hold {counted(shares, "share")}
              </option>
            ))}
          </select>
        </Field>
      </Row>
      {until && (
        <Segments<Buy["source"]>
          label="From"
          options={[
            ["ipo", "The initial offering"],
            ["market", "The market"],
          ]}
          value={source}
          onChange={(source) => onChange({ ...order, source })}
        />
      )}
      <Check
        label="Then pass"
        hint="Once the goal is met, pass for the rest of the round."
        checked={Boolean(order.then_pass)}
        onChange={(then_pass) => onChange({ ...order, then_pass })}
      />
    </>
  );
}
