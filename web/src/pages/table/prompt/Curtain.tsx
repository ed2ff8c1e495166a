import { Button } from "../../../ui/controls/Button";
import { Icon } from "../../../ui/controls/Icon";
import { usePhone } from "../../../ui/media";
import { nameOf, useTable } from "../table";
import styles from "./Curtain.module.css";

/** A shop curtain, in the place of something that only some may see. */
export function Curtain({ text, onLift }: { text: string; onLift: () => void }) {
  return (
    <button type="button" className={styles.curtain} data-curtain onClick={onLift}>
      <Icon name="eye" />
      <span>{text}</span>
    </button>
  );
}

/** Hangs above the prompt while what the seat to move needs next is behind the curtain. */
export function SeatCurtain({ what }: { what: string }) {
  const { state, curtain } = useTable();
  const text = `For ${nameOf(state, state.seat ?? 0)} alone: show ${what}`;
  return <Curtain text={text} onLift={curtain.toggle} />;
}

/** Lifts or lowers the curtain, for a player who could also move without looking. */
export function CurtainButton() {
  const { state, curtain } = useTable();
  const phone = usePhone();
  const down = curtain.position === "down";
  const name = nameOf(state, state.seat ?? 0);
  return (
    <Button
      kind={down ? "quiet" : "solid"}
      icon="eye"
      label={down ? `For ${name} alone: show my secrets` : "Hide my secrets"}
      onClick={curtain.toggle}
    >
      {!phone && (down ? "Show" : "Hide")}
    </Button>
  );
}
