// The row of buttons under the board, and the dialogs that they open.

import { useState } from 'preact/hooks';
import { isCaptureGo } from '../core/rules';
import type { GameOptions } from '../game/options';
import { OptionsForm } from '../game/options-form';
import type { GameRecord } from '../game/record';
import { ResignDialog } from '../game/resign-dialog';
import { t } from '../lib/strings';
import { Button, ButtonRow } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { sameOpponent, startGame } from './start';
import type { Table } from './table';

const optionsOf = ({ rules, you }: GameRecord): GameOptions => ({ rules, colour: you ?? 'black' });

/** A new game against the same opponent. */
export function playAgain(game: GameRecord, options = optionsOf(game)): void {
  startGame(sameOpponent(game), options, true);
}

function NewGameDialog({ game, onClose }: { game: GameRecord; onClose: () => void }) {
  const [options, setOptions] = useState(optionsOf(game));
  return (
    <Dialog title={t('play.newGame')} onClose={onClose}>
      {game.moves.length > 0 && <small>{t('play.newGame.kept')}</small>}
      {!isCaptureGo(game.rules) && (
        <OptionsForm options={options} onChange={setOptions} withColour={game.you !== null} />
      )}
      <Button kind="primary" onClick={() => playAgain(game, options)}>
        {t('play.start')}
      </Button>
    </Dialog>
  );
}

interface ToolsProps {
  table: Table;
  onPass: () => void;
  /** Nothing is left but to pass. */
  suggestPass: boolean;
}

export function Tools({ table, onPass, suggestPass }: ToolsProps) {
  const { game, position, yourTurn, undo, change } = table;
  const [dialog, setDialog] = useState<'resign' | 'new' | null>(null);
  const close = () => setDialog(null);
  const loser = game.you ?? position.toMove;
  return (
    <div class={suggestPass ? 'tools tools-pass' : 'tools'}>
      <ButtonRow>
        <Button kind="tool" icon="undo" disabled={!undo} onClick={undo}>
          {t('game.undo')}
        </Button>
        <Button kind="tool" icon="pass" disabled={!yourTurn} onClick={onPass}>
          {t('game.pass')}
        </Button>
        <Button kind="tool" icon="flag" onClick={() => setDialog('resign')}>
          {t('game.resign')}
        </Button>
        <Button kind="tool" icon="plus" onClick={() => setDialog('new')}>
          {t('play.newGame')}
        </Button>
      </ButtonRow>
      {dialog === 'new' && <NewGameDialog game={game} onClose={close} />}
      {dialog === 'resign' && (
        <ResignDialog
          loser={loser}
          onConfirm={() => change({ forfeit: { loser, reason: 'resignation' } })}
          onClose={close}
        />
      )}
    </div>
  );
}
