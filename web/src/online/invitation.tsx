// A game that waits for its second player, as its maker sees it and as the friend does.
import { useState } from 'preact/hooks';
import { Diagram } from '../board/board';
import { StoneIcon } from '../board/stone';
import { positionOf, termsOf } from '../core/rules';
import { type Colour, opponentOf, type RuleTerm } from '../core/types';
import { formatDate, formatNumber, t } from '../lib/strings';
import { Button } from '../ui/button';
import { ConfirmDialog } from '../ui/dialog';
import { Page } from '../ui/page';
import { NameField } from './fields';
import { post } from './outbox';
import type { Settings } from './protocol';
import { newToken, type Seat } from './seats';
import { isSending, type Session } from './session';
import { useSetup } from './setup';
import { SeatDialog, SharedLink, useSite } from './share';
import { Warning } from './trouble';
import { refusedText, timingText } from './words';

interface InvitationProps {
  session: Session;
  trouble?: string;
}

/** These have no place in the form: only another client can set them apart from the rule set. */
const DETAILS = ['ko', 'suicide', 'compensation'];

/** A choice is named as in the form. A switch has a heading of its own, over `on` or `off`. */
function termRow({ name, choice, number }: RuleTerm): [string, string] {
  if (!choice) return [t(`game.option.${name}`), formatNumber(number)];
  if (DETAILS.includes(name)) return [t(`online.rule.${name}`), t(`online.rule.${name}.${choice}`)];
  const isSwitch = choice === 'on' || choice === 'off';
  return [t(isSwitch ? `game.${name}` : `game.option.${name}`), t(`game.${name}.${choice}`)];
}

function Terms({ settings, colour }: { settings: Settings; colour: Colour }) {
  const rows = [
    [t('game.option.size'), `${settings.size}×${settings.size}`],
    ...termsOf(settings).map(termRow),
    [t('online.clock'), timingText(settings.clock)],
  ];
  return (
    <dl class="online-terms">
      <div>
        <dt>{t('game.option.colour')}</dt>
        <dd>
          <StoneIcon colour={colour} /> {t(`game.${colour}`)}
        </dd>
      </div>
      {rows.map(([term, value]) => (
        <div key={term}>
          <dt>{term}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function Code({ code }: { code: string }) {
  const address = useSite().base.replace(/\/$/, '');
  return (
    <section class="card stack">
      <h2>{t('online.code.read')}</h2>
      <p class="online-code">{`${code.slice(0, 4)} ${code.slice(4)}`}</p>
      <small>{t('online.code.text', { address })}</small>
    </section>
  );
}

export function Invitation({ session, trouble, seat }: InvitationProps & { seat: Seat }) {
  const { game, code, settings, expiresAt } = session.state;
  const [dialog, setDialog] = useState<'cancel' | 'seat' | null>(null);
  const close = () => setDialog(null);
  return (
    <Page title={t('online.waiting')}>
      <Warning text={trouble} />
      <div class="online-columns">
        <section class="card stack">
          <h2>{t('online.send')}</h2>
          <SharedLink path={`/online/${game}`} label={t('online.link')} invites />
          {expiresAt && <small>{t('online.expires', { date: formatDate(expiresAt) })}</small>}
        </section>
        <div class="stack">
          {code && <Code code={code} />}
          <div class="card">
            <Terms settings={settings} colour={seat.colour} />
          </div>
          <Button kind="quiet" onClick={() => setDialog('seat')}>
            {t('online.seat')}
          </Button>
          <Button
            kind="quiet"
            disabled={isSending(session, 'cancel')}
            onClick={() => setDialog('cancel')}
          >
            {t('online.withdraw')}
          </Button>
        </div>
      </div>
      {dialog === 'seat' && <SeatDialog seat={seat} onClose={close} />}
      {dialog === 'cancel' && (
        <ConfirmDialog
          title={t('online.withdraw')}
          text={t('online.withdraw.text')}
          action={t('online.withdraw.action')}
          danger
          onConfirm={() => session.act({ type: 'cancel' })}
          onClose={close}
        />
      )}
    </Page>
  );
}

/** Only the button takes the seat, so a chat app's preview of the link does not. */
export function Joining({ session, trouble }: InvitationProps) {
  const { game, players, settings } = session.state;
  const [{ name }] = useSetup();
  const [hostColour] = useState<Colour>(players.black ? 'black' : 'white');
  const host = players[hostColour]?.name;
  const sending = isSending(session, 'join');
  const { size, stones } = positionOf({ rules: settings, moves: [] });
  const join = () => post({ type: 'join', game, token: newToken(), name: name.trim() });
  return (
    <Page title={t('online.invited')}>
      <Warning text={trouble} />
      <section class="card stack online-joining">
        <div class="online-host">
          <Diagram size={size} stones={stones} />
          <h2>{host ? t('online.invited.by', { name: host }) : t('online.invited.anonymous')}</h2>
        </div>
        <Terms settings={settings} colour={opponentOf(hostColour)} />
        <NameField />
        <Warning text={session.refusal && refusedText(session.refusal)} tone="bad" />
        <Button kind="primary" disabled={sending} onClick={join}>
          {sending ? t('online.sending') : t('online.join')}
        </Button>
      </section>
    </Page>
  );
}
