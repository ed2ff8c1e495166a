import { type ReactNode, useState } from "react";
import { Icon } from "../controls/Icon";
import styles from "./Curtain.module.css";

interface Props {
  /** Whether the screen is shared. If not, the secret is simply shown. */
  shared: boolean;
  /** Whose secret it is. The curtain falls again when this changes, or the `key` does. */
  name: string;
  /** What lies behind it: "the menu", "orders". */
  what: string;
  children: ReactNode;
}

/** A shop curtain before a seat's secret. Nothing behind it is rendered until it is touched. */
export function Curtain({ shared, name, what, children }: Props) {
  return shared ? <Hung key={name} {...{ name, what, children }} /> : children;
}

function Hung({ name, what, children }: Omit<Props, "shared">) {
  const [lifted, setLifted] = useState(false);
  return (
    <>
      {lifted && children}
      <button
        type="button"
        className={lifted ? styles.lifted : styles.curtain}
        aria-expanded={lifted}
        onClick={() => setLifted(!lifted)}
      >
        {lifted ? (
          `Hide ${what}`
        ) : (
          <>
            <Icon name="eye" />
            <span>
              For {name} alone: show {what}
            </span>
          </>
        )}
      </button>
    </>
  );
}
