// The position as a diagram with numbered moves, to download as SVG or PNG.
import { useMemo, useRef, useState } from 'preact/hooks';
import { indices } from '../board/geometry';
import { core } from '../core/core';
import { t } from '../lib/strings';
import { download } from '../records/files';
import { DOWNLOAD } from '../records/icons';
import { Button, ButtonRow } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Stepper, Switch } from '../ui/fields';
import { type Figure, figureOf, type Shape } from './figure';
import type { Study } from './use-study';

/** Pixels to a board unit. Browsers round tiny font sizes, so nothing is drawn at a scale of 1. */
const UNIT = 64;
const FONT = 'Helvetica, Arial, sans-serif';
/** From a text's middle down to its baseline, as a share of its size. */
const BASELINE = 0.35;

function SvgShape({ x, y, path, text, fontSize = 0, fill = 'none', stroke, strokeWidth }: Shape) {
  if (path)
    return (
      <path
        transform={`scale(${UNIT}) translate(${x} ${y})`}
        d={path}
        fill={fill}
        stroke={stroke}
        stroke-width={strokeWidth}
      />
    );
  return (
    <text x={x * UNIT} y={(y + BASELINE * fontSize) * UNIT} font-size={fontSize * UNIT} fill={fill}>
      {text}
    </text>
  );
}

function paint(context: CanvasRenderingContext2D, shape: Shape): void {
  const { x, y, path, text = '', fontSize = 0, fill, stroke, strokeWidth = 0 } = shape;
  const scale = path ? UNIT : 1;
  context.setTransform(scale, 0, 0, scale, x * UNIT, y * UNIT);
  context.fillStyle = fill ?? 'transparent';
  context.strokeStyle = stroke ?? 'transparent';
  context.lineWidth = strokeWidth;
  context.font = `${fontSize * UNIT}px ${FONT}`;
  context.textAlign = 'center';
  context.fill(new Path2D(path));
  context.stroke(new Path2D(path));
  context.fillText(text, 0, BASELINE * fontSize * UNIT);
}

function downloadPng(name: string, { width, height, shapes }: Figure): void {
  const canvas = Object.assign(document.createElement('canvas'), {
    width: width * UNIT,
    height: height * UNIT,
  });
  const context = canvas.getContext('2d');
  for (const shape of shapes) if (context) paint(context, shape);
  canvas.toBlob((picture) => picture && download(`${name}.png`, 'image/png', picture));
}

/** Every count at first, and then in tens, as a long game has hundreds. */
const countsUpTo = (most: number, usual: number) =>
  indices(most + 1).filter(
    (count) => count <= 20 || count % 10 === 0 || count === most || count === usual,
  );

export function FigureDialog({
  study: { handle, node, info },
  onClose,
}: {
  study: Study;
  onClose: () => void;
}) {
  const { most, usual } = useMemo(() => core.studyNumberable(handle), []);
  const [count, setCount] = useState(usual);
  const [fromOne, setFromOne] = useState(true);
  const figure = figureOf(node, core.studyFigure(handle, count, fromOne));
  const [width, height] = [figure.width * UNIT, figure.height * UNIT].map(Math.round);
  const picture = useRef<SVGSVGElement>(null);
  const name = info.name || 'nefes';

  function downloadSvg(): void {
    if (picture.current)
      download(
        `${name}.svg`,
        'image/svg+xml',
        new XMLSerializer().serializeToString(picture.current),
      );
  }

  return (
    <Dialog title={t('study.figure')} onClose={onClose}>
      <div class="study-figure">
        <svg
          ref={picture}
          width={width}
          height={height}
          viewBox={`0 0 ${width} ${height}`}
          font-family={FONT}
          text-anchor="middle"
          role="img"
          aria-label={t('study.figure')}
        >
          {figure.shapes.map((shape, index) => (
            <SvgShape key={index} {...shape} />
          ))}
        </svg>
      </div>
      {most > 0 && (
        <Stepper
          label={t('study.figure.count')}
          steps={countsUpTo(most, usual)}
          value={count}
          onChange={setCount}
        />
      )}
      {count < node.number && (
        <Switch label={t('study.figure.fromOne')} value={fromOne} onChange={setFromOne} />
      )}
      <ButtonRow>
        <Button icon={DOWNLOAD} onClick={downloadSvg}>
          SVG
        </Button>
        <Button kind="primary" icon={DOWNLOAD} onClick={() => downloadPng(name, figure)}>
          PNG
        </Button>
      </ButtonRow>
    </Dialog>
  );
}
