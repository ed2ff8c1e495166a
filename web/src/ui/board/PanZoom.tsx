import { select } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomIdentity } from "d3-zoom";
import { type ReactNode, useEffectEvent, useLayoutEffect, useRef, useState } from "react";
import { Button } from "../controls/Button";
import { usePhone } from "../media";
import { useSize } from "../useSize";
import { type Box, fitting, heldTo, middle } from "./camera";
import styles from "./PanZoom.module.css";

interface Props {
  /** The whole drawing, as a `viewBox` would give it. */
  box: Box;
  label: string;
  maxZoom?: number;
  /** A part to keep in sight, as far as the player does not steer away from it. */
  focus?: Box | null;
  /** On a `focus`, zoom in until one unit is at least this many pixels, so that it can be tapped. */
  focusScale?: number;
  /** Whether a phone shows all of it large enough, so that a zoom button would only cover it. */
  fitsPhone?: boolean;
  /** A tap that no `clickable` child took. */
  onBackground?: () => void;
  children: ReactNode;
}

const SLOP = 7; // pixels that a click may wander
const STEP = 1.5;

type Corners = [[number, number], [number, number]];
const corners = ({ x, y, width, height }: Box): Corners => [
  [x, y],
  [x + width, y + height],
];

/** An SVG that fills its parent, and pans and zooms by drag, pinch, wheel and buttons. */
export function PanZoom(props: Props) {
  const { box, label, maxZoom = 6, focus, focusScale = 0, onBackground, children } = props;
  const phone = usePhone();
  const [frame, size] = useSize<HTMLDivElement>();
  const svg = useRef<SVGSVGElement>(null);
  const [gestures] = useState(() => zoom<SVGSVGElement, unknown>().clickDistance(SLOP));
  const [transform, setTransform] = useState(zoomIdentity);
  const view = useRef({
    centre: middle(box),
    /** Whether the player has moved the view since `focusKey` was last brought into sight. */
    steered: false,
    focusKey: "",
    /** The scale that the player last zoomed to; 0 for the whole drawing. */
    liked: 0,
    scale: 0,
  }).current;
  const fit = fitting(box, size);
  const isZoomed = (scale: number) => scale > fit * 1.001;
  const drawing = () => select(svg.current as SVGSVGElement);

  const onZoom = useEffectEvent(({ transform, sourceEvent }: D3ZoomEvent<Element, unknown>) => {
    const [x, y] = transform.invert([size.width / 2, size.height / 2]);
    const scale = isZoomed(transform.k) ? transform.k : 0;
    if (sourceEvent) view.steered = true;
    if (sourceEvent && scale !== view.scale) view.liked = scale;
    Object.assign(view, { centre: { x, y }, scale });
    setTransform(transform);
  });
  useLayoutEffect(() => {
    gestures.on("zoom", (event) => onZoom(event));
    select(svg.current as SVGSVGElement)
      .call(gestures)
      .on("dblclick.zoom", null)
      // At the limit of its scale, d3 would leave the wheel to zoom the whole page.
      .on("wheel.page", (event) => event.preventDefault(), { passive: false });
  }, [gestures]);

  const focusKey = focus ? JSON.stringify(focus) : "";
  const aim = useEffectEvent(() => {
    gestures.extent(corners({ x: 0, y: 0, ...size }));
    gestures.translateExtent(corners(box)).scaleExtent([fit, fit * maxZoom]);
    let camera = { ...view.centre, scale: view.scale };
    // A tray may open over the focus. But a view that the player chose is theirs until it changes.
    if (focusKey !== view.focusKey || !view.steered) {
      Object.assign(view, { focusKey, steered: false });
      camera.scale = view.liked;
      if (focus) {
        const scale = Math.min(fitting(focus, size), Math.max(view.liked, focusScale));
        const from = scale === view.scale ? view.centre : middle(focus);
        camera = heldTo(focus, size, { ...from, scale });
      }
    }
    gestures.scaleTo(drawing(), camera.scale);
    gestures.translateTo(drawing(), camera.x, camera.y);
  });
  // biome-ignore lint/correctness/useExhaustiveDependencies: these are what `aim` answers to
  useLayoutEffect(() => {
    if (size.width) aim();
  }, [size, focusKey, box.x, box.y, box.width, box.height]);

  function zoomBy(factor: number) {
    gestures.scaleBy(drawing(), factor);
    Object.assign(view, { steered: true, liked: view.scale });
  }

  const zoomed = size.width > 0 && isZoomed(transform.k);
  return (
    <div ref={frame} className={styles.window}>
      {/* biome-ignore lint/a11y: the buttons below do by key what these handlers do by hand */}
      <svg
        ref={svg}
        role="group"
        aria-label={label}
        className={zoomed ? styles.zoomed : undefined}
        onClick={onBackground}
        onFocus={({ target, currentTarget }) => {
          if (!zoomed || !target.matches(":focus-visible")) return;
          const from = middle(target.getBoundingClientRect());
          const to = middle(currentTarget.getBoundingClientRect());
          const { k } = transform;
          gestures.translateBy(drawing(), (to.x - from.x) / k, (to.y - from.y) / k);
          view.steered = true;
        }}
      >
        <g transform={transform.toString()}>{children}</g>
      </svg>
      <div className={styles.buttons}>
        {zoomed && <Button icon="fit" label="Show the whole board" onClick={() => zoomBy(0)} />}
        {zoomed && !phone && (
          <Button icon="minus" label="Zoom out" onClick={() => zoomBy(1 / STEP)} />
        )}
        {/* A phone's board has room for one button, and a pinch does the rest. */}
        {!(phone && (zoomed || props.fitsPhone)) && (
          <Button icon="plus" label="Zoom in" onClick={() => zoomBy(phone ? STEP ** 2 : STEP)} />
        )}
      </div>
    </div>
  );
}
