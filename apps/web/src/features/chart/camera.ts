import { select } from 'd3-selection';
import 'd3-transition';
import { type D3ZoomEvent, zoom, zoomIdentity, zoomTransform } from 'd3-zoom';
import { type RefObject, useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import { HEIGHT, type Point, WIDTH } from './projection';
import { prefersStillness } from './ship';
import { type Size, type View, widest } from './view';

const CLOSEST = 4;

/** Null while the element is hidden. */
export function useSize(element: RefObject<HTMLElement | null>): Size | null {
  const [size, setSize] = useState<Size | null>(null);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      const { width = 0, height = 0 } = entry?.contentRect ?? {};
      setSize(width && height ? { width, height } : null);
    });
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, [element]);
  return size;
}

/** Pans and zooms a surface. It keeps to `home` until the viewer moves it, and goes back there with each new `chapter`. */
export function useCamera(surface: RefObject<HTMLDivElement | null>, home: View, chapter: string) {
  const { width, height, k, x, y } = home;
  const [transform, setTransform] = useState({ k, x, y });
  const [heldIn, setHeldIn] = useState<string | null>(null);
  const [behaviour] = useState(() =>
    zoom<HTMLDivElement, unknown>()
      .clickDistance(5)
      .translateExtent([
        [0, 0],
        [WIDTH, HEIGHT],
      ]),
  );
  const hold = () => setHeldIn(chapter);

  const onZoom = useEffectEvent(({ transform: { k, x, y }, sourceEvent }: D3ZoomEvent<HTMLDivElement, unknown>) => {
    setTransform({ k, x, y });
    if (sourceEvent) hold();
  });
  useEffect(() => {
    if (!surface.current) return;
    const selection = select(surface.current);
    // A double click is two pings.
    selection.call(behaviour.on('zoom', (event) => onZoom(event))).on('dblclick.zoom', null);
    return () => void selection.interrupt().on('.zoom', null);
  }, [surface, behaviour]);

  const held = heldIn === chapter;
  const lastSize = useRef<Size | null>(null);
  useLayoutEffect(() => {
    if (!surface.current) return;
    const selection = select(surface.current);
    const was = lastSize.current;
    const resized = was?.width !== width || was.height !== height;
    lastSize.current = { width, height };
    behaviour.scaleExtent([widest({ width, height }), CLOSEST]);
    if (!held) {
      const to = zoomIdentity.translate(x, y).scale(k);
      behaviour.transform(resized || prefersStillness() ? selection : selection.transition().duration(1400), to);
    } else if (was && resized) {
      const scale = zoomTransform(surface.current).k;
      behaviour.translateBy(selection, (width - was.width) / 2 / scale, (height - was.height) / 2 / scale);
    }
  }, [surface, behaviour, held, width, height, k, x, y]);

  function steer(gently: boolean) {
    hold();
    const selection = surface.current && select(surface.current);
    return gently && !prefersStillness() ? selection?.transition().duration(300) : selection;
  }

  return {
    view: { width, height, ...transform },
    hold,
    release: () => setHeldIn(null),
    zoomBy(factor: number, about?: Point) {
      const target = steer(true);
      if (target) behaviour.scaleBy(target, factor, about && [...about]);
    },
    panBy([dx, dy]: Point) {
      const target = steer(false);
      if (target) behaviour.translateBy(target, dx / transform.k, dy / transform.k);
    },
    centreOn(point: Point) {
      const target = steer(true);
      if (target) behaviour.translateTo(target, ...point);
    },
  };
}
