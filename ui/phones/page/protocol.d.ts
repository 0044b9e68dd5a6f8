// What the laptop sends. ui/phones/protocol.cpp and room.cpp write it.

interface Button { id: string; text: string; enabled: boolean; chosen: boolean; colour: string | null; pictures: string[] }
interface Row { label: string; size: 'small' | 'medium' | 'large' | 'huge' | 'list' | 'aside'; buttons: Button[] }
interface Feature { word: string; letter: string; picture: string | null; swatch: string | null }
interface Card { value: number; colour: string; features: Feature[] }
interface Standing { name: string; colour: string | null; text: string }

interface View {
  type: 'view';
  turn: number;
  language: string;
  title: string;
  colour: string | null;
  /** The guest's name, while it may be changed. */
  name: string | null;
  message: string;
  alarm: boolean;
  /** The game may ring at any time. */
  has_alarm: boolean;
  card: Card | null;
  sand: { left: number; full: number } | null;
  picture: string | null;
  /** The picture can be saved, under that name. */
  keepsake: { label: string; file: string } | null;
  /** The room is cheering this guest. */
  lit: boolean;
  /** For so many milliseconds of a new turn, the big screen is telling it. */
  suspense: number;
  /** What to say, once in this turn. It is null unless the guest cannot read. */
  aloud: string | null;
  rows: Row[];
  standings: Standing[];
}

type Incoming = View | { type: 'welcome'; token: string } | { type: 'refused' | 'off'; why: string } | { type: 'late' | 'pong' };

/** Only Safari has it. */
interface Navigator { audioSession?: { type: string } }
