// What the laptop sends. ui/phones/protocol.cpp and room.cpp write it.

interface Button { id: string; text: string; enabled: boolean; chosen: boolean; colour: string | null; picture: string | null }
interface Row { label: string; size: 'small' | 'medium' | 'large'; buttons: Button[] }
interface Feature { word: string; letter: string; picture: string | null; swatch: string | null }
interface Card { value: number; colour: string; features: Feature[] }
interface Standing { name: string; colour: string; text: string }
/** Paints are 0xAARRGGBB, and 0 is none. */
type Shape = [x: number, y: number, width: number, height: number, radius: number, fill: number, edge: number,
  picture?: string | null, text?: string];
interface Sketch { width: number; height: number; description: string; shapes: Shape[] }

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
  card: Card | null;
  sand: { left: number; full: number } | null;
  sketch: Sketch | null;
  rows: Row[];
  standings: Standing[];
}

type Incoming = View | { type: 'welcome'; token: string } | { type: 'refused' | 'off'; why: string } | { type: 'late' | 'pong' };

/** Only Safari has it. */
interface Navigator { audioSession?: { type: string } }
