import { useLayoutEffect, useRef, useState } from "react";

/** An element's size in pixels, which is 0 by 0 until it has been laid out. */
export function useSize<Box extends HTMLElement>() {
  const ref = useRef<Box>(null);
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    const measure = () => {
      const { clientWidth: width, clientHeight: height } = element;
      setSize((last) =>
        !width || (width === last.width && height === last.height) ? last : { width, height },
      );
    };
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [ref, size] as const;
}
