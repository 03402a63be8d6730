// The settings of this device, and the button that opens them.
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Diagram } from '../board/board';
import { drawnScene } from '../board/scene';
import { LANGUAGE_NAMES, LANGUAGES, languageToShow } from '../lib/languages';
import { useObserved } from '../lib/observable';
import { BOARDS, prefer, preferences, STONES, THEMES } from '../lib/preferences';
import { t } from '../lib/strings';
import { IconButton } from './button';
import { Dialog } from './dialog';
import { Choice, Switch } from './fields';

const SAMPLE = drawnScene(['. X .', 'X O .', '. . O']);

function PreferenceFields() {
  const chosen = useObserved(preferences);
  return (
    <>
      <Choice
        label={t('common.language')}
        options={LANGUAGES}
        name={(code) => LANGUAGE_NAMES[code]}
        value={languageToShow(chosen.language)}
        onChange={(code) => prefer({ language: code })}
      />
      <Choice
        label={t('common.theme')}
        options={THEMES}
        name={(theme) => t(`common.theme.${theme}`)}
        value={chosen.theme}
        onChange={(theme) => prefer({ theme })}
      />
      <div class="board-sample">
        <Choice
          label={t('common.board')}
          options={BOARDS}
          name={(board) => t(`common.board.${board}`)}
          value={chosen.board ?? BOARDS[0]}
          onChange={(board) => prefer({ board })}
        />
        <Diagram {...SAMPLE} />
      </div>
      <Choice
        label={t('common.stones')}
        options={STONES}
        name={(stones) => t(`common.stones.${stones}`)}
        value={chosen.stones ?? STONES[0]}
        onChange={(stones) => prefer({ stones })}
      />
      <Switch
        label={t('common.coordinates')}
        value={!chosen.hidesCoordinates}
        onChange={(shown) => prefer({ hidesCoordinates: !shown })}
      />
      <Switch
        label={t('common.sound')}
        value={chosen.sound}
        onChange={(sound) => prefer({ sound })}
      />
      <Switch
        label={t('common.confirmTaps')}
        hint={t('common.confirmTaps.hint')}
        value={chosen.confirmTaps}
        onChange={(confirmTaps) => prefer({ confirmTaps })}
      />
    </>
  );
}

/** `children` are the current screen's own fields, shown first. */
export function PreferencesButton({ children }: { children?: ComponentChildren }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton icon="settings" label={t('common.settings')} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={t('common.settings')} onClose={() => setOpen(false)}>
          {children}
          <PreferenceFields />
        </Dialog>
      )}
    </>
  );
}

export function SoundButton() {
  const { sound } = useObserved(preferences);
  return (
    <IconButton
      icon={sound ? 'sound' : 'muted'}
      label={t('common.sound')}
      pressed={sound}
      onClick={() => prefer({ sound: !sound })}
    />
  );
}
