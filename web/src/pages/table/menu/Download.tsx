import { useAction } from "../../../api/hooks";
import { Button } from "../../../ui/controls/Button";
import { Dialog } from "../../../ui/controls/Dialog";
import { Problem } from "../../../ui/controls/Form";
import { saveFile } from "../../saveFile";
import { useTable } from "../table";

export function Download() {
  const { state, game, calls, close } = useTable();
  const { run, refusal } = useAction();
  const save = (format: "kaido" | "18xx.games") => () =>
    run(async () => {
      const file = new Blob([JSON.stringify(await calls.record(format))], {
        type: "application/json",
      });
      saveFile(`${state.name ?? game.title} (${format}).json`, file);
      close();
    });
  return (
    <Dialog title="Download the game" onClose={close}>
      {state.can_download ? (
        <>
          <p>A record holds every move. Drop it on the first page of any kaido to open it.</p>
          <Button icon="download" onClick={save("kaido")}>
            kaido record
          </Button>
          {game.export_formats.includes("18xx.games") && (
            <Button icon="download" onClick={save("18xx.games")}>
              For 18xx.games
            </Button>
          )}
        </>
      ) : (
        <p>
          The record holds another player's secrets. It can be downloaded once the game is over.
        </p>
      )}
      <Problem of={refusal} />
    </Dialog>
  );
}
