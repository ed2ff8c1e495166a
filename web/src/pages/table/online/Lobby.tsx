import { Stack } from "../../../ui/controls/Form";
import { counted } from "../../../ui/words";
import { Print } from "../../art/Print";
import { invitationLink } from "../links";
import { TablePanel } from "../menu/TablePanel";
import { Banners } from "../prompt/Banners";
import { useTable } from "../table";
import { Chat } from "./Chat";
import styles from "./Lobby.module.css";
import { Share } from "./Share";
import { useChat } from "./useChat";

/** The table before its game begins. */
export function Lobby() {
  const { state, game } = useTable();
  const chat = useChat();
  const open = state.seats.filter((seat) => seat.open).length;
  return (
    <div className={styles.scroller}>
      <div className={styles.lobby}>
        <Stack>
          <Banners />
          <Print game={game.name} />
          <h2 aria-live="polite">Waiting for {counted(open, "more player")}</h2>
          <p>The game starts by itself when every seat is taken.</p>
          {state.invitation && (
            <Share label="Invitation" path={invitationLink(state.id, state.invitation)} />
          )}
        </Stack>
        <div className={styles.side}>
          <TablePanel />
          <div className={styles.chat}>
            <Chat {...chat} />
          </div>
        </div>
      </div>
    </div>
  );
}
