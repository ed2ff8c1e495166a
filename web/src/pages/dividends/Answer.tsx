import { Link } from "wouter";
import { useLoaded } from "../../api/hooks";
import { dividendMove } from "../../api/reference";
import type { Schemas } from "../../api/types";
import { classes } from "../../ui/classes";
import { Button } from "../../ui/controls/Button";
import { Field, Problem, Segments } from "../../ui/controls/Form";
import { usePhone } from "../../ui/media";
import styles from "./Answer.module.css";
import { MarketStrip } from "./MarketStrip";
import type { Question } from "./question";

interface Props {
  title: string;
  paid: number;
  price: number;
  question: Question;
  comparing: boolean;
  rules: Schemas["DividendCatalogue"] | undefined;
}

const MOST_SEGMENTS = 4;
const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export function Answer({ title, paid, price, question, comparing, rules }: Props) {
  const facts = question.factsFor(title, rules?.titles.find(({ name }) => name === title)?.choices);
  const query = { ...facts, title, paid, price };
  const { data, refusal } = useLoaded(JSON.stringify(query), () => dividendMove(query));
  const entry = rules?.titles.find(({ name }) => name === data?.title);
  const remove = () => question.setTitles(question.titles.filter((other) => other !== title));
  const answer = refusal ? undefined : data;
  // Cards that are stacked on a phone can only be compared if they are short.
  const brief = usePhone() && comparing;
  const ladder = answer && answer.ladder.length > 1 && (
    <Ladder
      answer={answer}
      paid={paid}
      onPick={(least) => question.setFigure("paid", `${least}`)}
    />
  );
  return (
    <article className={classes(styles.answer, !comparing && styles.alone)} aria-label={title}>
      <header>
        <h2>{data?.title ?? title}</h2>
        <span className="soft">{rules?.families.find(({ id }) => id === entry?.family)?.name}</span>
        {comparing && (
          <Button kind="quiet" icon="close" label={`Remove ${title}`} onClick={remove} />
        )}
      </header>
      <div>
        <Problem of={refusal} />
        {refusal && !data && <a href="/dividends">Start afresh</a>}
        {answer && (
          <>
            <p role="status" className={styles.outcome}>
              {answer.move?.covered === false ? "Not covered" : capital(answer.outcome)}
            </p>
            <MarketStrip move={answer.move} price={price} />
          </>
        )}
        {data?.questions.map((asked) => (
          <Fact
            key={asked.fact}
            asked={asked}
            typed={facts[asked.fact] ?? ""}
            onChange={(value) => question.setFact(title, asked.fact, value)}
          />
        ))}
        {answer?.move && <p>{answer.move.why}</p>}
        {answer?.move?.covered === false && (
          <a href={rules?.source} target="_blank" rel="noreferrer">
            See Keith Thomasson’s full list
          </a>
        )}
        {entry?.game && (
          <p>
            <Link href={`/?play=${entry.game}`}>Play {entry.name}</Link> here, or{" "}
            <Link href={`/learn/${entry.game}`}>read its guide</Link>.
          </p>
        )}
      </div>
      {!brief && ladder}
      {entry && (
        <details open={!comparing}>
          <summary>The whole rule{entry.notes.length > 0 && ", and notes"}</summary>
          {brief && ladder}
          <ul>
            {entry.rule.map((line) => (
              <li key={line}>{line}</li>
            ))}
            {entry.notes.map((note) => (
              <li key={note} className={styles.note}>
                {note}
              </li>
            ))}
          </ul>
        </details>
      )}
    </article>
  );
}

interface FactProps {
  asked: Schemas["DividendQuestion"];
  typed: string;
  onChange: (value: string) => void;
}

function Fact({ asked: { fact, text, choices, value, needed }, typed, onChange }: FactProps) {
  const chosen = choices.some((choice) => choice.value === typed) ? typed : (value ?? "");
  return (
    <div className={classes(needed && styles.needed)}>
      {choices.length === 0 ? (
        <Field label={text}>
          <input
            type="number"
            min={0}
            step={fact === "percent" ? "any" : 1}
            value={typed}
            onChange={(event) => onChange(event.target.value)}
          />
        </Field>
      ) : choices.length <= MOST_SEGMENTS ? (
        <Segments
          label={text}
          options={choices.map((choice) => [choice.value, choice.label] as const)}
          value={chosen}
          onChange={onChange}
        />
      ) : (
        <Field label={text}>
          <select value={chosen} onChange={(event) => onChange(event.target.value)}>
            <option value="">Choose…</option>
            {choices.map((choice) => (
              <option key={choice.value} value={choice.value}>
                {choice.label}
              </option>
            ))}
          </select>
        </Field>
      )}
    </div>
  );
}

interface LadderProps {
  answer: Schemas["DividendAnswer"];
  paid: number;
  onPick: (least: number) => void;
}

function Ladder({ answer: { ladder, next_step, move }, paid, onPick }: LadderProps) {
  const current = ladder.findLast(({ least }) => least <= paid);
  return (
    <section className={styles.ladder}>
      <h3>
        {next_step
          ? `${next_step.least - paid} more reaches the next step`
          : move
            ? "No dividend would move it further"
            : "What each dividend does"}
      </h3>
      {ladder.map((step) => (
        <button
          key={step.least}
          type="button"
          aria-current={step === current}
          onClick={() => onPick(step.least)}
        >
          <b>From {step.least}</b> {step.outcome}
        </button>
      ))}
    </section>
  );
}
