import { useState } from "react";
import { useAction, useLoaded } from "../../../api/hooks";
import { serverFacts } from "../../../api/site";
import type { ContactCalls } from "../../../api/table";
import type { Schemas } from "../../../api/types";
import { Button } from "../../../ui/controls/Button";
import { Dialog } from "../../../ui/controls/Dialog";
import { Check, Field, Problem, Row, Stack } from "../../../ui/controls/Form";
import { capitalised } from "../../words";
import { useTable } from "../table";
import { notify, wantsNotifications } from "./useAttention";

type Service = Schemas["Contact"]["service"];

const ADDRESSES: Record<Service, string> = {
  discord: "Webhook address",
  slack: "Webhook address",
  telegram: "Chat id",
  email: "Email address",
};

/** How a player is called back when it is their turn. */
export function Notices() {
  const { state, calls, close } = useTable();
  const { data: facts, refusal } = useLoaded("server", serverFacts);
  return (
    <Dialog title="Turn notices" onClose={close}>
      <InBrowser />
      <Problem of={refusal} />
      {facts?.services.length === 0 && <p>This server's host has not allowed other notices.</p>}
      {facts?.services[0] && (
        <>
          <Contact title="To me, from all my tables" calls={calls.ownContact} {...facts} />
          {state.creator && (
            <Contact title="To this table's channel" calls={calls.tableContact} {...facts} />
          )}
        </>
      )}
    </Dialog>
  );
}

const failing = ({ service, failure }: Schemas["Contact"]) =>
  `Notices by ${capitalised(service)} are not arriving: ${failure}.`;

/** Says so if the player's own notices fail, or those of a table that they made. */
export function useFailingNotices(): string | undefined {
  const { state, calls } = useTable();
  const allowed = useLoaded("server", serverFacts).data?.services[0];
  const asked = allowed && state.member && !state.is_over;
  const { data } = useLoaded(
    asked ? "contacts" : null,
    () => Promise.all([calls.ownContact.get(), state.creator ? calls.tableContact.get() : null]),
    (contacts) => (contacts.some((contact) => contact?.failure) ? 3000 : 120_000),
  );
  const contact = data?.find((each) => each?.failure);
  return contact ? failing(contact) : undefined;
}

function InBrowser() {
  const offered = isSecureContext && "Notification" in window;
  const [on, setOn] = useState(
    () => offered && wantsNotifications.get() && Notification.permission === "granted",
  );
  const [trouble, setTrouble] = useState<string>();
  async function change(wanted: boolean) {
    let problem: string | undefined;
    if (wanted && (await Notification.requestPermission()) !== "granted") {
      problem = "Notifications are blocked for this site. Allow them in the browser's settings.";
    } else if (wanted && !notify("kaido", { body: "This is how you will hear of your turn." })) {
      problem = "This browser does not let a page show notifications.";
    }
    wantsNotifications.set(wanted && !problem);
    setOn(wanted && !problem);
    setTrouble(problem);
  }
  const unavailable = isSecureContext
    ? "This browser does not offer notifications."
    : "Browser notifications need TLS: an https address. The tab's title still shows your turn.";
  return (
    <Check
      label="Notify me in this browser"
      hint={offered ? (trouble ?? "While a table is open behind other windows.") : unavailable}
      checked={on}
      disabled={!offered}
      onChange={change}
    />
  );
}

function Contact(props: { title: string; calls: ContactCalls; services: Service[] }) {
  const { title, calls, services } = props;
  const { data: contact, refusal: unread, reload } = useLoaded("contact", calls.get);
  const { run, refusal } = useAction();
  const [service, setService] = useState(services[0] ?? "email");
  const [address, setAddress] = useState("");
  const change = (call: () => Promise<unknown>) => run(() => call().then(reload));
  return (
    <form
      aria-label={title}
      onSubmit={(event) => {
        event.preventDefault();
        change(() => (contact ? calls.clear() : calls.set({ service, address })));
      }}
    >
      <Stack>
        <h3>{title}</h3>
        {contact ? (
          <Row>
            <Field label={`Sent by ${capitalised(contact.service)} to`}>
              <input readOnly value={contact.address} />
            </Field>
            <Button type="submit">Stop</Button>
          </Row>
        ) : (
          <Row>
            <select
              aria-label="Service"
              value={service}
              onChange={(event) => setService(event.target.value as Service)}
            >
              {services.map((name) => (
                <option key={name} value={name}>
                  {capitalised(name)}
                </option>
              ))}
            </select>
            <Field label={ADDRESSES[service]}>
              <input
                required
                autoComplete="off"
                value={address}
                onChange={(event) => setAddress(event.target.value)}
              />
            </Field>
            <Button kind="solid" type="submit">
              Save
            </Button>
          </Row>
        )}
        {contact?.failure && <Problem of={{ message: failing(contact) }} />}
        <Problem of={refusal ?? unread} />
      </Stack>
    </form>
  );
}
