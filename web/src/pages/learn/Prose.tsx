import { createContext, createElement, Fragment, type ReactNode, useContext } from "react";
import { classes } from "../../ui/classes";
import blocks from "./blocks.module.css";
import cards from "./cards.module.css";
import { Term } from "./Term";
import type { GuideNode, Read } from "./types";

export const Reading = createContext<Read | null>(null);

export const textOf = (node: GuideNode | string): string =>
  typeof node === "string" ? node : node.children.map(textOf).join("");

/** A guide's nodes, drawn. They are data, so nothing here is ever taken for markup. */
export function Prose({ nodes }: { nodes: (GuideNode | string)[] }) {
  const parts = nodes.map((node) =>
    typeof node === "string" ? node : createElement(Block, { node }),
  );
  return createElement(Fragment, null, ...parts);
}

function Block({ node }: { node: GuideNode }): ReactNode {
  const { guide, art } = useContext(Reading) as Read;
  const { id, href, name = "", class: look = "" } = node.attrs;
  const inside = <Prose nodes={node.children} />;
  switch (node.tag) {
    case "topic":
      return (
        <section id={id} className={blocks.topic}>
          {inside}
        </section>
      );
    case "cards":
      return <div className={classes(cards.cards, cards[look])}>{inside}</div>;
    case "card":
      return <section id={id}>{inside}</section>;
    case "h4":
      return <h4 aria-level={Number(node.attrs.level)}>{inside}</h4>;
    case "rules":
      return (
        <details className={blocks.rules}>
          <summary>The fine print ({node.children.length})</summary>
          <ul>{inside}</ul>
        </details>
      );
    case "rule":
      return <li id={id}>{inside}</li>;
    case "term":
      return <Term term={guide.terms.find((term) => term.id === node.attrs.term)}>{inside}</Term>;
    case "icon":
      return (
        <span className={blocks.icon} data-icon={name}>
          <art.Icon name={name} />
        </span>
      );
    case "figure": {
      const Drawing = art.figures[name];
      return (
        <figure className={blocks.figure} data-figure={name}>
          {Drawing && <Drawing {...node.attrs} />}
          <figcaption>{node.attrs.alt}</figcaption>
        </figure>
      );
    }
    case "table":
      return (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a wide table scrolls, so keys must reach it
        <div className={blocks.table} tabIndex={0}>
          <table>{inside}</table>
        </div>
      );
    case "a":
      if (href?.startsWith("http"))
        return (
          <a href={href} target="_blank" rel="noreferrer">
            {inside}
          </a>
        );
      if (!href?.startsWith("#differs-")) return <a href={href}>{inside}</a>;
      return (
        <a
          href={href}
          className={classes(blocks.differs, blocks[look])}
          title="Sources differ here"
        >
          {inside}
        </a>
      );
    default:
      if (look === "checklist") return <Checks steps={node.children} />;
      return createElement(node.tag, { id, className: blocks[look] }, inside);
  }
}

/** A step keeps its tick for as long as its words stay the same. */
function Checks({ steps }: { steps: GuideNode["children"] }) {
  return (
    <ol className={blocks.checklist}>
      {steps.map((step) => (
        <li key={textOf(step)}>
          <label>
            <input type="checkbox" />
            <div>{typeof step === "string" ? step : <Prose nodes={step.children} />}</div>
          </label>
        </li>
      ))}
    </ol>
  );
}
