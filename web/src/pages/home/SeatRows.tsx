import { SeatMark } from "../../ui/board/SeatMark";
import { Button } from "../../ui/controls/Button";
import { botLabel } from "../levels";
import styles from "./NewTable.module.css";
import { guestName, HERE, OPEN, type SeatDraft } from "./seating";

interface Props {
  seats: SeatDraft[];
  bots: string[];
  /** Whether this is the order of play, so that it is worth changing. */
  ordered: boolean;
  onChange: (seats: SeatDraft[]) => void;
}

export function SeatRows({ seats, bots, ordered, onChange }: Props) {
  return (
    <ol className={styles.seats} aria-label="Seats">
      {seats.map((seat, index) => {
        const label = `Seat ${index + 1}`;
        const above = seats[index - 1];
        const change = (part: Partial<SeatDraft>) =>
          onChange(seats.with(index, { ...seat, ...part }));
        return (
          <li key={label}>
            {ordered && <SeatMark seat={index} size={20} />}
            <select
              aria-label={label}
              value={seat.who}
              onChange={(event) => change({ who: event.target.value })}
            >
              <option value={HERE}>At this screen</option>
              <option value={OPEN}>Open: a friend joins by invitation</option>
              {bots.map((level) => (
                <option key={level} value={level}>
                  {botLabel(level)}
                </option>
              ))}
            </select>
            {seat.who === HERE && (
              <input
                aria-label={`Name in seat ${index + 1}`}
                placeholder={guestName(seats, index)}
                maxLength={64}
                autoComplete="off"
                value={seat.name}
                onChange={(event) => change({ name: event.target.value })}
              />
            )}
            {ordered && (
              <Button
                kind="quiet"
                icon="up"
                label={`Move seat ${index + 1} up`}
                disabled={!above}
                onClick={() => above && onChange(seats.with(index, above).with(index - 1, seat))}
              />
            )}
          </li>
        );
      })}
    </ol>
  );
}
