import { useEffect, useState } from "react";
import { duration } from "../../words";
import { type Seat, useTable } from "../table";

/** Seconds since the server sent the state, counted on while `running`. */
export function useElapsed(running: boolean): number {
  const { state, skew } = useTable();
  const [, tick] = useState(0);
  useEffect(() => {
    if (!running) return;
    const timer = setInterval(() => tick(Date.now()), 1000);
    return () => clearInterval(timer);
  }, [running]);
  return running ? Math.max(0, Date.now() / 1000 + skew - state.now) : 0;
}

/** The time that a seat has left on the clock; or the time it has `used`. */
export function Time({ seat, used }: { seat: Seat; used?: boolean }) {
  const { state } = useTable();
  const waits = state.seats.some(({ absent }) => absent);
  const passed = useElapsed(state.to_move === seat.index && !waits);
  const now = state.now + passed;
  const { begins, ends } = state.pause ?? { begins: now, ends: now };
  const elapsed = passed - Math.max(0, Math.min(now, ends) - Math.max(state.now, begins));
  const paused = state.to_move === seat.index && begins <= now && now < ends;
  if (used) return <time>{duration(seat.seconds_used + elapsed)} used</time>;
  if (seat.seconds_left === null) return null;
  const left = seat.seconds_left - elapsed;
  if (left <= 0) return <time>out of time</time>;
  return (
    <time>
      {duration(left)} left{paused && ", paused"}
    </time>
  );
}

/** A full dot for someone who has the table open, and a ring for someone who has not. */
export function Presence({ seat }: { seat: Seat }) {
  const text = seat.present ? "here" : "away";
  return (
    <svg width={10} height={10} role="img" aria-label={text} style={{ flex: "none" }}>
      <title>{text}</title>
      <circle
        cx={5}
        cy={5}
        r={3.8}
        fill={seat.present ? "#58b56e" : "none"}
        stroke="currentColor"
      />
    </svg>
  );
}
