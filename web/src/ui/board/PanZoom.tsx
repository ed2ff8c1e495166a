import { type PointerEvent, type ReactNode, useEffect, useRef, useState } from "react";
import { Button } from "../controls/Button";
import { usePhone } from "../media";
import {
  type Box,
  type Camera,
  clamp,
  fitting,
  heldTo,
  middle,
  type Point,
  within,
} from "./camera";
import styles from "./PanZoom.module.css";

interface Props {
  /** The whole drawing, as a `viewBox` would give it. */
  box: Box;
  label: string;
  maxZoom?: number;
  /** A part to keep in sight, as far as the player does not steer away from it. */
  focus?: Box | null;
  /** On a `focus`, zoom in until one unit is at least this many pixels, so that it can be touched. */
  focusScale?: number;
  /** A tap that no `touch` child took. */
  onBackground?: () => void;
  children: ReactNode;
}

const SLOP = 7; // pixels that a tap may wander
const STEP = 1.5;

/** An SVG that fills its parent, and pans and zooms by drag, pinch, wheel and buttons. */
export function PanZoom(props: Props) {
  const { box, label, maxZoom = 6, focus, focusScale = 0, onBackground, children } = props;
  const phone = usePhone();
  const svg = useRef<SVGSVGElement>(null);
  const [size, setSize] = useState({ width: 0, height: 0 });
  const [wanted, setCamera] = useState<Camera>({ ...middle(box), scale: 0 });
  const [steered, setSteered] = useState(false);
  /** The scale that the player last zoomed to; 0 for the whole drawing. */
  const [liked, setLiked] = useState(0);
  const pointers = useRef(new Map<number, Point>());
  const dragged = useRef(false);

  const fit = fitting(box, size);
  const bounded = (camera: Camera) => within(box, size, maxZoom, camera);
  const camera = bounded(wanted);
  const zoomed = camera.scale > fit;

  /** Zooms by `factor`, carrying what lay under `from` to `to`; both are from the window's middle. */
  const move = (factor: number, from: Point = { x: 0, y: 0 }, to = from) => {
    const unlessWhole = (scale: number) => (scale > fit ? scale : 0);
    setSteered(true);
    if (factor !== 1) setLiked(unlessWhole(camera.scale * factor));
    setCamera((last) => {
      const old = bounded(last);
      const { scale } = bounded({ ...old, scale: old.scale * factor });
      return {
        x: old.x + from.x / old.scale - to.x / scale,
        y: old.y + from.y / old.scale - to.y / scale,
        scale: unlessWhole(scale),
      };
    });
  };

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
  const [focused, setFocused] = useState({ focusKey: "", size });
  // A tray may open over the focus. But a view that the player chose is theirs until it changes.
  if (focusKey !== focused.focusKey || (size !== focused.size && !steered)) {
    setFocused({ focusKey, size });
    setSteered(false);
    if (focus && focusKey) {
      const scale = Math.min(fitting(focus, size), Math.max(liked, focusScale));
      const from = Math.max(scale, fit) === camera.scale ? camera : middle(focus);
      setCamera(heldTo(focus, size, { ...from, scale }));
    } else setCamera({ ...camera, scale: liked });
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

  const width = size.width / camera.scale || box.width;
  const height = size.height / camera.scale || box.height;
  return (
    <div className={styles.window}>
      {/* biome-ignore lint/a11y: the buttons below do by key what these handlers do by hand */}
      <svg
        ref={svg}
        role="group"
        aria-label={label}
        viewBox={`${camera.x - width / 2} ${camera.y - height / 2} ${width} ${height}`}
        className={zoomed ? styles.zoomed : undefined}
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
          if (!zoomed || !target.matches(":focus-visible")) return;
          const { x, y } = middle(target.getBoundingClientRect());
          move(1, place({ clientX: x, clientY: y }), { x: 0, y: 0 });
        }}
      >
        {children}
      </svg>
      <div className={styles.buttons}>
        {zoomed && <Button icon="fit" label="Show the whole board" onClick={() => move(0)} />}
        {zoomed && !phone && (
          <Button icon="minus" label="Zoom out" onClick={() => move(1 / STEP)} />
        )}
        {/* A phone's board has room for one button, and a pinch does the rest. */}
        {!(zoomed && phone) && (
          <Button icon="plus" label="Zoom in" onClick={() => move(phone ? STEP ** 2 : STEP)} />
        )}
      </div>
    </div>
  );
}
