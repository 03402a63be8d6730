// The study's menu, and the ways out of it: into a game, a file, a link or another study.
import { useState } from 'preact/hooks';
import { indices } from '../board/geometry';
import { core } from '../core/core';
import { positionOf } from '../core/rules';
import { COLOURS } from '../core/types';
import { KomiField, SIZES } from '../game/options-form';
import { t } from '../lib/strings';
import { ANIMALS, animalName } from '../opponents/animals';
import { takeUp } from '../play/start';
import { currentStanding } from '../rating/standing';
import { downloadSgf } from '../records/files';
import { DOWNLOAD, FOLDER, LINK } from '../records/icons';
import { ShareDialog } from '../records/share';
import { Button, ButtonRow } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Choice } from '../ui/fields';
import { FigureDialog } from './figure-dialog';
import { emptyBoard, openStudy } from './open';
import type { Study } from './use-study';

/** In characters. Browsers take far longer ones, but messengers and mail programs do not. */
const LONGEST_LINK = 32_000;

const PICTURE = { path: 'M4 5h16v14H4zM4 16l5-5 4 4 3-3 4 4M15.5 8.5h.01' };

export type DialogName = 'menu' | 'play' | 'link' | 'figure';

interface DialogProps {
  study: Study;
  onOpen: (name: DialogName) => void;
  onClose: () => void;
}

function Menu({ study: { info, sgf, edit, obstacle }, onOpen, onClose }: DialogProps) {
  return (
    <Dialog title={t('study.menu')} onClose={onClose}>
      <label class="field">
        {t('study.name')}
        <input
          class="text-input"
          maxLength={200}
          defaultValue={info.name}
          onInput={({ currentTarget: { value } }) =>
            edit((handle) => core.studySetName(handle, value))
          }
        />
      </label>
      <KomiField
        komi={info.rules.komi}
        onChange={(komi) => edit((handle) => core.studySetKomi(handle, komi))}
      />
      <Button kind="primary" disabled={Boolean(obstacle)} onClick={() => onOpen('play')}>
        {t('study.playOn')}
      </Button>
      <ButtonRow>
        <Button icon={DOWNLOAD} onClick={() => downloadSgf(info.name, sgf)}>
          SGF
        </Button>
        <Button icon={LINK} onClick={() => onOpen('link')}>
          {t('study.link')}
        </Button>
        <Button icon={PICTURE} onClick={() => onOpen('figure')}>
          {t('study.figure')}
        </Button>
      </ButtonRow>
      <div class="field">
        {t('study.new')}
        <ButtonRow>
          {SIZES.map((size) => (
            <Button key={size} onClick={() => openStudy(emptyBoard(size), { replace: true })}>
              {`${size}×${size}`}
            </Button>
          ))}
        </ButtonRow>
      </div>
      <Button kind="quiet" icon={FOLDER} href="#/studies">
        {t('study.saved')}
      </Button>
    </Dialog>
  );
}

function PlayDialog({ study: { handle, node }, onClose }: DialogProps) {
  const [rung, setRung] = useState(() => currentStanding().adaptive);
  const [colour, setColour] = useState(node.toMove);
  const game = core.studyStartGame(handle);
  const isOver = positionOf(game).phase !== 'playing';
  return (
    <Dialog title={t('study.playOn')} onClose={onClose}>
      <label class="field">
        {t('study.opponent')}
        <select
          class="text-input"
          value={rung}
          onChange={({ currentTarget }) => setRung(Number(currentTarget.value))}
        >
          {indices(ANIMALS.length).map((index) => (
            <option key={index} value={index + 1}>
              {`${animalName(index + 1)} · ${currentStanding().rungs[index]?.rating}`}
            </option>
          ))}
          <option value={0}>{t('game.opponent.friend')}</option>
        </select>
      </label>
      {rung > 0 && (
        <Choice
          label={t('game.option.colour')}
          options={COLOURS}
          name={(side) => t(`game.${side}`)}
          value={colour}
          onChange={setColour}
        />
      )}
      {isOver && <p>{t('game.refused.game-over')}</p>}
      <Button
        kind="primary"
        disabled={isOver}
        onClick={() => takeUp(rung || 'friend', colour, game)}
      >
        {t('play.start')}
      </Button>
    </Dialog>
  );
}

function LinkDialog({ study: { sgf }, onClose }: DialogProps) {
  const link = core.recordTextLink(sgf);
  if (link.length <= LONGEST_LINK)
    return (
      <ShareDialog link={link} route="study/shared" text={t('study.link.text')} onClose={onClose} />
    );
  return (
    <Dialog title={t('records.share')} onClose={onClose}>
      <p>{t('study.link.tooLong', { limit: LONGEST_LINK })}</p>
    </Dialog>
  );
}

export function StudyDialogs({ name, ...props }: DialogProps & { name: DialogName }) {
  const Chosen = { menu: Menu, play: PlayDialog, link: LinkDialog, figure: FigureDialog }[name];
  return <Chosen {...props} />;
}
