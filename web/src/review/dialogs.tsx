// The review's dialogs: the game with its files and warnings, and the legend.
import { COLOURS, type Colour } from '../core/types';
import { fetchVariations } from '../game/variations';
import { rulesSummary } from '../game/words';
import { t } from '../lib/strings';
import { PENDING, useFetched } from '../lib/use-fetched';
import { downloadSgf } from '../records/files';
import { BIN, DOWNLOAD, LINK } from '../records/icons';
import { OpenAsButton } from '../records/open-as';
import { type Problems, recordText } from '../records/sgf';
import { problemText, resultText } from '../records/words';
import { Button, ButtonRow } from '../ui/button';
import { ConfirmDialog, Dialog } from '../ui/dialog';
import { Choice } from '../ui/fields';
import type { Summary } from './findings';
import { Legend } from './legend';
import { OwnNetwork } from './own-network';
import type { Subject } from './subject';
import { sideName } from './words';

interface Closing {
  onClose: () => void;
}

export function warningsOf({ game, textProblems }: Subject): Problems {
  return {
    problems: [...textProblems.problems, ...game.problems],
    problemsLeftOut: textProblems.problemsLeftOut + game.problemsLeftOut,
  };
}

interface WarningsProps extends Closing {
  subject: Subject;
  onMove: (number: number) => void;
  onOpenAs: () => void;
}

export function WarningsDialog({ subject, onMove, onOpenAs, onClose }: WarningsProps) {
  const { problems, problemsLeftOut } = warningsOf(subject);
  const visit = (move: number) => () => {
    onMove(move);
    onClose();
  };
  return (
    <Dialog title={t('review.warnings.title')} onClose={onClose}>
      <ul class="review-warnings">
        {problems.map((problem, index) => (
          <li key={index}>
            <span>{problemText(problem)}</span>
            {problem.move > 0 && (
              <Button kind="chip" onClick={visit(problem.move)}>
                {t('review.warnings.show')}
              </Button>
            )}
          </li>
        ))}
      </ul>
      {problemsLeftOut > 0 && <p>{t('review.warnings.more', { count: problemsLeftOut })}</p>}
      {problems.some(({ charset }) => charset) && <OpenAsButton onClick={onOpenAs} />}
    </Dialog>
  );
}

interface GameProps extends Closing {
  subject: Subject;
  onShare: () => void;
  onClear: () => void;
  onOpenAs: () => void;
}

export function GameDialog({ subject, onShare, onClear, onOpenAs, onClose }: GameProps) {
  const { game, played, fileName, source, number } = subject;
  const lines = useFetched(() => fetchVariations(source), [source]);
  const hasVariations = lines !== PENDING && lines.some((line) => line.game === number);
  const facts = [
    ...COLOURS.map((colour) => [t(`game.${colour}`), sideName(subject, colour)]),
    [t('review.fact.result'), resultText(game, played?.you)],
    [t('review.fact.rules'), [rulesSummary(game.rules), !played && game.rulesName]],
    [t('review.fact.event'), [game.name, game.event, game.place]],
    [t('review.fact.date'), game.date],
  ].map(([name, value]) => [name, [value].flat().filter(Boolean).join(' · ')]);
  return (
    <Dialog title={t('review.about')} onClose={onClose}>
      <dl class="review-facts">
        {facts
          .filter(([, value]) => value)
          .map(([name, value]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ))}
      </dl>
      <ButtonRow>
        <Button icon={DOWNLOAD} onClick={() => downloadSgf(fileName, recordText())}>
          {t('records.download')}
        </Button>
        <Button icon={LINK} onClick={onShare}>
          {t('records.share')}
        </Button>
      </ButtonRow>
      <small>{t('review.about.variations')}</small>
      <OwnNetwork />
      {subject.file && <OpenAsButton onClick={onOpenAs} />}
      {hasVariations && (
        <Button kind="quiet" icon={BIN} onClick={onClear}>
          {t('review.clear')}
        </Button>
      )}
    </Dialog>
  );
}

export function ClearDialog(props: Closing & { onConfirm: () => void }) {
  const words = { title: t('review.clear'), text: t('review.clear.text') };
  return <ConfirmDialog {...words} action={t('records.delete')} danger {...props} />;
}

interface LegendProps extends Closing {
  summary?: Summary;
  learner: Colour | null;
  onLearner: (learner: Colour | null) => void;
}

export function LegendDialog({ summary, learner, onLearner, onClose }: LegendProps) {
  return (
    <Dialog title={t('review.legend')} onClose={onClose}>
      <Legend summary={summary} />
      <small>{t('review.legend.text')}</small>
      <small class="review-keys">{t('review.legend.keys')}</small>
      <Choice<Colour | 'both'>
        label={t('review.learner')}
        options={['both', ...COLOURS]}
        value={learner ?? 'both'}
        name={(side) => (side === 'both' ? t('review.learner.both') : t(`game.${side}`))}
        onChange={(side) => onLearner(side === 'both' ? null : side)}
      />
    </Dialog>
  );
}
