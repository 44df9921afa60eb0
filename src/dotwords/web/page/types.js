// The frames that the host sends. web/protocol.py, announce/output.py and sections.py define them.

/**
 * @typedef {{text: string, spoken?: string, cells?: string}} Label
 * @typedef {{line: string, label: Label, caption?: string, rank?: string, takes?: "rack" | "board", lays?: [number, number, string][]}} Offer
 * @typedef {{name: string, label: string, choices: string[], value: string}} Control
 *
 * @typedef {object} Settings
 * @property {"speech" | "braille" | "both" | "voice" | "screen"} mode
 * @property {boolean} name_tiles
 * @property {boolean} six_key
 * @property {boolean} echo
 * @property {boolean} dots
 * @property {boolean} follows
 * @property {boolean} bold
 * @property {number} cells
 * @property {number} volume
 * @property {number} rate
 * @property {number} print_size
 * @property {string} colours
 *
 * @typedef {{settings: Settings, form: Control[], phrases: Record<string, string>}} Look
 *
 * @typedef {object} Grid
 * @property {string[][]} rows
 * @property {number} top
 * @property {number} left
 * @property {number[][]} marked
 * @property {boolean} of_letters
 *
 * @typedef {object} Panel
 * @property {Grid} grid
 * @property {string[]} rack
 * @property {[string, string][]} clues
 * @property {[string, number[][]][]} words
 * @property {[string, number[][]][]} ties
 * @property {number} margin
 *
 * @typedef {object} Picture
 * @property {Panel} panel
 * @property {Record<string, {cells: string, spoken: string}>} faces
 * @property {{cells: string}[]} [braille_rows]
 * @property {number[]} [cursor]
 * @property {Label[]} [clues]
 *
 * @typedef {{label: string, name: string, is_main?: boolean}} Press
 * @typedef {{cells: string[], opens?: Press, buttons?: Press[], is_urgent?: boolean}} Row
 * @typedef {{value: string, label: string, group?: string, picture?: string}} Alternative
 * @typedef {{name: string, label: string, kind: string, value?: string, hint?: string, choices?: Alternative[]}} Field
 * @typedef {{part: "form", fields: Field[], buttons: Press[], heading?: string, is_folded?: boolean, is_done?: boolean, errors?: Record<string, string>}} Form
 * @typedef {Form
 *   | {part: "note", sentences?: string[], buttons?: Press[], heading?: string, is_urgent?: boolean}
 *   | {part: "rows", caption: string, columns: string[], rows: Row[]}
 *   | {part: "drawing", svg: string, caption: string}
 *   | {part: "preview", title: string, html: string}
 *   | {part: "sending", title: string, link: string, svg?: string}} Part
 * @typedef {{heading: string, parts: Part[], is_narrow?: boolean}} Section
 *
 * @typedef {object} Scene
 * @property {string} kind
 * @property {Label} title
 * @property {Offer[]} [choices]
 * @property {Offer[]} [offers]
 * @property {Label[]} [facts]
 * @property {[Label, boolean][]} [words]
 * @property {Label[]} [players]
 * @property {number} [seconds_left]
 * @property {boolean} [clock_runs]
 * @property {"cells" | "file" | "link"} [wants]
 * @property {Section[]} [sections]
 * @property {number} [view]
 * @property {Offer[]} [leads]
 * @property {Label[]} [glossary]
 * @property {boolean} [has_won]
 * @property {string} [back]
 * @property {string} [place]
 * @property {boolean} [is_unsaved]
 * @property {boolean} [stays_awake]
 *
 * @typedef {object} Output
 * @property {string} speech
 * @property {string} text
 * @property {Scene} scene
 * @property {{cells: string}[]} [pages]
 * @property {string} [earcon]
 * @property {"news" | "urgent" | "scene"} [kind]
 * @property {number} [unread]
 * @property {string} [time_mark]
 * @property {string} [voice_offer]
 * @property {boolean} [clears]
 * @property {boolean} [is_only_heard]
 * @property {boolean} [leaves]
 * @property {string} [board]
 * @property {boolean} [to_share]
 * @property {string} [link]
 * @property {number[][]} [blamed]
 * @property {number[][]} [named]
 * @property {Picture} [picture]
 * @property {Picture} [shown]
 *
 * @typedef {{do: "told", serial: number, answers: number, output: Output, look: Look?}} Told
 * @typedef {{do: "welcome", token: string, last_line: number, told: Told[]}} Welcome
 * @typedef {{do: "turned", reason: string, sentence: string}} Turned
 * @typedef {Told | Welcome | Turned | {do: "ping"}} Frame
 * @typedef {{do: "line", number: number, text: string, is_button: boolean, fields?: Record<string, string>}} Line
 *
 * @typedef {object} Wire One connection, by socket or to a worker.
 * @property {(frame: object) => void} send
 * @property {(onPurpose: boolean) => void} close
 * @typedef {{opened: () => void, received: (frame: Frame) => void, closed: () => void}} Ends
 * @typedef {(ends: Ends) => Wire} Dial
 */

export {};
