import { useRef } from "react";
import { useLoaded } from "../../api/hooks";
import { dividendRules } from "../../api/reference";
import { classes } from "../../ui/classes";
import { Field, Problem } from "../../ui/controls/Form";
import { Page } from "../../ui/layout/Page";
import { Answer } from "./Answer";
import styles from "./Dividends.module.css";
import { Families } from "./Families";
import { useQuestion, wholeNumber } from "./question";
import { TitleSearch } from "./TitleSearch";

export default function Dividends() {
  const rules = useLoaded("rules", dividendRules);
  const question = useQuestion();
  const top = useRef<HTMLDivElement>(null);
  const { titles, setTitles } = question;
  const comparing = titles.length > 1;
  const choose = (title: string, beside: boolean) =>
    setTitles(beside || comparing ? [...titles, title] : [title]);
  const [paid, price] = [wholeNumber(question.paid), wholeNumber(question.price)];
  const figure = (name: "paid" | "price", label: string) => (
    <Field label={label}>
      <input
        inputMode="numeric"
        autoComplete="off"
        value={question[name]}
        aria-invalid={wholeNumber(question[name]) === null}
        onFocus={(event) => event.target.select()}
        onChange={(event) => question.setFigure(name, event.target.value)}
      />
    </Field>
  );
  return (
    <Page title="Dividends">
      <div ref={top} className={styles.page}>
        <header>
          <h1>Does the price move?</h1>
          <p>What a dividend does to the share price, in any of the 18xx games listed below.</p>
        </header>
        <div className={styles.form}>
          <TitleSearch onChoose={choose} />
          {figure("paid", "Dividend, on all shares")}
          {figure("price", "Share price")}
        </div>
        {paid === null || price === null ? (
          <p role="status" className={styles.waiting}>
            Type the dividend and the price as whole numbers, up to 1,000,000.
          </p>
        ) : (
          <div className={classes(styles.answers, comparing && styles.comparing)}>
            {rules.data &&
              titles.map((title) => (
                <Answer
                  key={title}
                  {...{ title, paid, price, question, comparing }}
                  rules={rules.data}
                />
              ))}
          </div>
        )}
        <Problem of={rules.refusal} />
        {rules.data && (
          <Families
            rules={rules.data}
            chosen={titles}
            onChoose={(title) => {
              choose(title, false);
              top.current?.scrollIntoView();
            }}
          />
        )}
      </div>
    </Page>
  );
}
