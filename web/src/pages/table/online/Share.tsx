import { useRef, useState } from "react";
import { useLoaded } from "../../../api/hooks";
import { qrCode, serverFacts } from "../../../api/site";
import { Button } from "../../../ui/controls/Button";
import { Field, Problem, Row, Stack } from "../../../ui/controls/Form";
import styles from "./Share.module.css";

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

/** A link to pass on, to copy or to scan. `path` starts at the server's root. */
export function Share({ label, path }: { label: string; path: string }) {
  const { data: facts, refusal } = useLoaded("server", serverFacts);
  const address = facts?.shared ? facts.address.replace(/\/$/, "") : location.origin;
  const link = facts ? address + path : null;
  const { data: code } = useLoaded(link, () => qrCode(link ?? ""));
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<boolean>();

  async function copy() {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(link ?? "");
      setCopied(true);
    } catch {
      // Plain http has no clipboard API, but the older command works there.
      setCopied(document.execCommand("copy"));
    }
  }

  return (
    <Stack>
      <Problem of={refusal} />
      <Row>
        <Field label={label}>
          <input
            ref={field}
            readOnly
            value={link ?? ""}
            onFocus={({ target }) => target.select()}
          />
        </Field>
        <Button kind="solid" icon={copied ? "check" : "copy"} onClick={copy} aria-live="polite">
          {copied ? "Copied" : "Copy"}
        </Button>
      </Row>
      {copied === false && <p role="alert">This browser would not copy. The link is selected.</p>}
      <div className={styles.code}>
        {code && (
          <svg
            viewBox={`0 0 ${code.size} ${code.size}`}
            role="img"
            aria-label="The link as a QR code"
          >
            <path d={code.path} />
          </svg>
        )}
      </div>
      {facts && !facts.shared && LOOPBACK.test(location.hostname) && (
        <p className="soft">
          Only this computer can open the link. To reach other devices, start kaido with{" "}
          <code>make share</code> or <code>kaido serve --host 0.0.0.0</code>.
        </p>
      )}
    </Stack>
  );
}
