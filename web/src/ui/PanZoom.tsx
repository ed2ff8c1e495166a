import { type PointerEvent, type ReactNode, useEffect, useRef, useState } from "react";
import { Button } from "./Button";
import styles from "./PanZoom.module.css";

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

interface Point {
  x: number;
  y: number;
}

/** The point of the drawing at the middle of the window, and the zoom; 1 shows all of it. */
interface Camera extends Point {
  zoom: number;
}

interface Props {
  /** The whole drawing, as a `viewBox` would give it. */
  box: Box;
  label: string;
  maxZoom?: number;
  /** A part to bring into sight whenever it changes, zooming out only if it would not fit. */
  focus?: Box | null;
  /** On a `focus`, zoom in until one unit is at least this many pixels, so that it can be touched. */
  focusScale?: number;
  /** A tap that no `touch` child took. */
  onBackground?: () => void;
  children: ReactNode;
}

const SLOP = 7; // pixels that a tap may wander
const STEP = 1.5;

const clamp = (value: number, low: number, high: number) => Math.min(high, Math.max(low, value));
const middle = (box: Box) => ({ x: box.x + box.width / 2, y: box.y + box.height / 2 });

/** An SVG that fills its parent, and pans and zooms by drag, pinch, wheel and buttons. */
export function PanZoom(props: Props) {
  const { box, label, maxZoom = 6, focus, focusScale = 0, onBackground, children } = props;
  const svg = useRef<SVGSVGElement>(null);
  const [size, setSize] = useState({ width: 0, height: 0 });
  const [wanted, setCamera] = useState<Camera>({ ...middle(box), zoom: 1 });
  const pointers = useRef(new Map<number, Point>());
  const dragged = useRef(false);

  const fit = Math.min(size.width / box.width, size.height / box.height) || 1;
  const bounded = ({ x, y, zoom }: Camera): Camera => {
    const centre = middle(box);
    const spareX = Math.max(0, box.width - size.width / (fit * zoom)) / 2;
    const spareY = Math.max(0, box.height - size.height / (fit * zoom)) / 2;
    return {
      x: clamp(x, centre.x - spareX, centre.x + spareX),
      y: clamp(y, centre.y - spareY, centre.y + spareY),
      zoom,
    };
  };
  const camera = bounded(wanted);

  /** Zooms by `factor`, carrying what lay under `from` to `to`; both are from the window's middle. */
  const move = (factor: number, from: Point = { x: 0, y: 0 }, to = from) =>
    setCamera((last) => {
      const old = bounded(last);
      const zoom = clamp(old.zoom * factor, 1, maxZoom);
      return bounded({
        x: old.x + (from.x / old.zoom - to.x / zoom) / fit,
        y: old.y + (from.y / old.zoom - to.y / zoom) / fit,
        zoom,
      });
    });

  const place = (event: { clientX: number; clientY: number }): Point => {
    const centre = middle(svg.current?.getBoundingClientRect() ?? box);
    return { x: event.clientX - centre.x, y: event.clientY - centre.y };
  };

  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      if (entry?.contentRect.width) setSize(entry.contentRect);
    });
    if (svg.current?.parentElement) observer.observe(svg.current.parentElement);
    return () => observer.disconnect();
  }, []);

  // React's own wheel listener is passive, and could not stop the page from zooming too.
  useEffect(() => {
    const element = svg.current;
    const wheel = (event: WheelEvent) => {
      event.preventDefault();
      const speed = event.ctrlKey ? 0.01 : event.deltaMode ? 0.05 : 0.002;
      move(Math.exp(clamp(-event.deltaY * speed, -0.5, 0.5)), place(event));
    };
    element?.addEventListener("wheel", wheel, { passive: false });
    return () => element?.removeEventListener("wheel", wheel);
  });

  const focusKey = focus && size.width ? [focus.x, focus.y, focus.width, focus.height].join() : "";
  const [focused, setFocused] = useState("");
  if (focusKey !== focused) {
    setFocused(focusKey);
    if (focus && focusKey) {
      const room = Math.min(size.width / focus.width, size.height / focus.height) / fit;
      const zoom = clamp(Math.min(room, Math.max(camera.zoom, focusScale / fit)), 1, maxZoom);
      const centre = middle(focus);
      const slackX = Math.max(0, size.width / (fit * zoom) - focus.width) / 2;
      const slackY = Math.max(0, size.height / (fit * zoom) - focus.height) / 2;
      const from = zoom === camera.zoom ? camera : centre;
      setCamera({
        x: clamp(from.x, centre.x - slackX, centre.x + slackX),
        y: clamp(from.y, centre.y - slackY, centre.y + slackY),
        zoom,
      });
    }
  }

  const drag = (event: PointerEvent) => {
    const from = pointers.current.get(event.pointerId);
    if (!from || !event.buttons) return;
    const to = place(event);
    if (!dragged.current && Math.hypot(to.x - from.x, to.y - from.y) < SLOP) return;
    // Capturing any sooner would take the tap away from the child under it.
    svg.current?.setPointerCapture(event.pointerId);
    dragged.current = true;
    pointers.current.set(event.pointerId, to);
    const other = [...pointers.current].find(([id]) => id !== event.pointerId)?.[1];
    if (!other) return move(1, from, to);
    const span = (point: Point) => Math.hypot(point.x - other.x, point.y - other.y) || 1;
    move(span(to) / span(from), from, to);
  };
  const release = (event: PointerEvent) => pointers.current.delete(event.pointerId);

  const width = size.width / (fit * camera.zoom) || box.width;
  const height = size.height / (fit * camera.zoom) || box.height;
  return (
    <div className={styles.window}>
      {/* biome-ignore lint/a11y: the buttons below do by key what these handlers do by hand */}
      <svg
        ref={svg}
        role="group"
        aria-label={label}
        viewBox={`${camera.x - width / 2} ${camera.y - height / 2} ${width} ${height}`}
        className={camera.zoom > 1 ? styles.zoomed : undefined}
        onPointerDown={(event) => {
          if (event.isPrimary) pointers.current.clear();
          pointers.current.set(event.pointerId, place(event));
          dragged.current = pointers.current.size > 1;
        }}
        onPointerMove={drag}
        onPointerUp={release}
        onPointerCancel={release}
        onClickCapture={(event) => dragged.current && event.detail && event.stopPropagation()}
        onClick={onBackground}
        onFocus={({ target }) => {
          if (camera.zoom === 1 || !target.matches(":focus-visible")) return;
          const { x, y } = middle(target.getBoundingClientRect());
          move(1, place({ clientX: x, clientY: y }), { x: 0, y: 0 });
        }}
      >
        {children}
      </svg>
      <div className={styles.buttons}>
        {camera.zoom > 1 && (
          <>
            <Button icon="fit" label="Show the whole board" onClick={() => move(0)} />
            <Button icon="minus" label="Zoom out" onClick={() => move(1 / STEP)} />
          </>
        )}
        <Button icon="plus" label="Zoom in" onClick={() => move(STEP)} />
      </div>
    </div>
  );
}
