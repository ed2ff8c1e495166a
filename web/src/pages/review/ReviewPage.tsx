import { useRef } from "react";
import { Link, useSearchParams } from "wouter";
import { Button, LinkButton } from "../../ui/controls/Button";
import { Row } from "../../ui/controls/Form";
import { Waiting } from "../../ui/layout/Waiting";
import header from "../table/Header.module.css";
import { reviewLink, watchLink } from "../table/links";
import { Table } from "../table/TablePage";
import { useTable } from "../table/table";
import { Analysis } from "./analysis/Analysis";
import styles from "./ReviewPage.module.css";
import { Report } from "./report/Report";
import { useReview } from "./useReview";

export default function ReviewPage({ params: { id } }: { params: { id: string } }) {
  return (
    <Table key={id} id={id} subject="Review" header={<Header />}>
      <Reviewed />
    </Table>
  );
}

function Header() {
  const { state, game } = useTable();
  const [search] = useSearchParams();
  return (
    <>
      <h1 className={header.title}>
        Review <small>{state.name ?? game.title}</small>
      </h1>
      <nav className={header.tools} aria-label="This game">
        {search.has("move") ? (
          <Link href={reviewLink(state.id)}>Report</Link>
        ) : (
          <Link href={reviewLink(state.id, 0)}>Board</Link>
        )}
        <Link href={watchLink(state.id)}>Table</Link>
      </nav>
    </>
  );
}

function Reviewed() {
  const { state } = useTable();
  const [search] = useSearchParams();
  const { shown, refusal, askAgain } = useReview();
  const scrolled = useRef(0);

  // Not asked for again unbidden, or a tab left open would begin a review after every move.
  const trouble =
    shown && shown.number < state.number
      ? "The game has changed since this review was made."
      : (refusal?.message ?? (shown?.failure && `The review could not go on. ${shown.failure}`));
  if (trouble) {
    return (
      <div className={styles.trouble}>
        <p role="alert">{trouble}</p>
        <Row>
          {state.can_review && (
            <Button kind="solid" onClick={askAgain}>
              Review it again
            </Button>
          )}
          <LinkButton href={watchLink(state.id)}>Go to the table</LinkButton>
        </Row>
      </div>
    );
  }
  if (!shown) return <Waiting />;
  const { review, stops } = shown;
  return search.has("move") ? (
    <Analysis review={review} stops={stops} />
  ) : (
    <Report review={review} scrolled={scrolled} />
  );
}
