import StoryboxCanvas
import StoryboxScene
import StoryboxSupport

/// The box under the preview in which a comment is written. It keeps each text until the host says that it is saved.
struct Composer: Pane {
    /// The count of characters shows from this many.
    private static let lengthWorthCounting = CommentRequest.longestText * 4 / 5

    /// Nil while the box is closed.
    private(set) var draft: CommentDraft?
    /// Those that have been sent, by the numbers of their requests.
    private var unanswered: [Int: CommentDraft] = [:]
    /// Texts that were put aside. The box next opens with the last of them.
    private var shelf: [String] = []
    private var requestCount = 0

    var isOpen: Bool { draft != nil }
    var awaitsReceipt: Bool { !unanswered.isEmpty }

    var unsavedTexts: [String] {
        let drafts = unanswered.sorted { $0.key < $1.key }.map(\.value) + [draft].compactMap(\.self)
        return (shelf + drafts.map(\.text)).filter { !$0.isEmpty }
    }

    // MARK: Input

    mutating func handle(_ action: BrowserAction, in context: PaneContext) -> PaneResponse {
        switch action {
        case .comment:
            guard let view = context.exhibit?.viewOrRoot(at: context.pathOfInterest),
                let reference = context.reference(to: view)
            else { return .handled(then: [.announce("There is nothing to comment on.")]) }
            open(on: .view(reference))
            return .handled(then: context.actionsToPick(view.path))
        case .reply(let id):
            if let thread = context.discussion.thread(withID: id) { open(on: .thread(thread)) }
            return .done
        case .request(let change):
            return .handled(then: [request(change)])
        default:
            return isOpen ? edit(action) : .ignored
        }
    }

    private mutating func open(on subject: CommentDraft.Subject) {
        draft = CommentDraft(subject: subject, entry: TextEntry(shelf.popLast() ?? "", caret: 0))
    }

    /// Up, down and Tab are left to the picker.
    private mutating func edit(_ action: BrowserAction) -> PaneResponse {
        guard let current = draft else { return .ignored }
        switch action {
        case .type(let edit):
            let entry = current.entry.applying(edit)
            // The text is split into characters again, since a typed accent joins the letter before it.
            draft = CommentDraft(subject: current.subject, entry: TextEntry(entry.text, caret: entry.caret))
            return .done
        case .move(let motion) where motion.isSideways:
            return edit(.type(.moveCaret(motion)))
        case .enter:
            return send(current)
        case .back:
            draft = nil
            guard !current.text.isEmpty else { return .handled(then: [.stopPointing]) }
            shelf.append(current.text)
            return .handled(then: [.stopPointing, .announce("Not sent. c brings your text back.")])
        default:
            return .ignored
        }
    }

    private mutating func send(_ current: CommentDraft) -> PaneResponse {
        if let flaw = current.change.flaw {
            draft?.refusal = flaw
            return .done
        }
        let action = request(current.change)
        unanswered[requestCount] = current
        draft = nil
        return .handled(then: [.stopPointing, action])
    }

    private mutating func request(_ change: CommentRequest.Change) -> BrowserAction {
        requestCount += 1
        return .effect(.submit(CommentRequest(number: requestCount, change: change)))
    }

    /// A refused text comes back at once, unless the user is busy with something that the box would interrupt.
    mutating func receive(_ receipt: CommentReceipt, in context: PaneContext) -> [BrowserAction] {
        let sent = unanswered.removeValue(forKey: receipt.number)
        guard let refusal = receipt.refusal else { return [] }
        guard var sent else { return [.announce("Not saved: \(refusal.message).")] }
        guard !context.inputMode.takesText, ![.sheet, .reading].contains(context.inputMode) else {
            shelf.append(sent.text)
            return [.announce("Not saved, c has your text: \(refusal.message).")]
        }
        sent.refusal = refusal
        draft = sent
        return [.stopPointing]
    }

    /// The comment is on whichever view is picked. If that goes, it stays on the view as it was.
    mutating func settle(after action: BrowserAction?, in context: PaneContext) {
        guard draft?.isReply == false, let view = context.pickedView.flatMap(context.reference) else { return }
        draft?.subject = .view(view)
    }

    // MARK: Drawing

    func draw(in context: PaneContext, on surface: inout Surface) {
        guard let draft else { return }
        let box = context.layout.composer
        let (heading, body) = box.split(top: box.height > 1 ? 1 : 0)
        surface.canvas.fill(body, style: .raised)
        surface.canvas.fill(heading, style: .comment)
        surface.write(
            Line(" ✎ " + title(of: draft), .comment), in: drawDetail(of: draft, in: heading, context, &surface))

        let inside = body.insetBy(x: 1, y: 0)
        let complaint = draft.refusal.map { Line("✗ Not saved: \($0.message)", .error).wrapped(to: inside.width) } ?? []
        let (field, footer) = inside.split(bottom: min(complaint.count, inside.height - 1))
        var rows = draft.entry.rows(in: field.size, style: .plain)
        if draft.entry.text.isEmpty { rows = [rows.joined(separator: Line()) + Line(prompt(for: draft), .faint)] }
        surface.write(rows, in: field)
        surface.write(complaint, in: footer)
    }

    /// The author's name, or the length where that nears its limit. Returns what is left of the row.
    private func drawDetail(of draft: CommentDraft, in row: CellRect, _ context: PaneContext, _ surface: inout Surface)
        -> CellRect
    {
        let length = draft.entry.text.count
        let name = context.discussion.user.map { " as \($0.name) " } ?? ""
        let detail = length >= Self.lengthWorthCounting ? " \(length)/\(CommentRequest.longestText) " : name
        var style: CellStyle = length > CommentRequest.longestText ? .distance : .comment
        style.attributes.remove(.bold)
        return surface.writeTrailing(Line(detail, style).truncated(to: row.width / 3), in: row)
    }

    private func title(of draft: CommentDraft) -> String {
        switch draft.subject {
        case .view(let view): "On " + view.name
        case .thread(let thread): "Reply to \(thread.comment.author), comment \(thread.number)"
        }
    }

    private func prompt(for draft: CommentDraft) -> String {
        draft.isReply ? " Write a reply" : " Write a comment. ↑↓ or a click picks its view."
    }
}

extension TextEntry {
    /// The text in as many rows as fit, among which is the row of the caret.
    fileprivate func rows(in size: CellSize, style: CellStyle) -> [Line] {
        guard size.width > 0, size.height > 0 else { return [] }
        let room = size.width * size.height
        let whole = text
        let before = whole.dropLast(caret).suffix(room)
        let after = whole.suffix(caret).prefix(room)
        // Wrapping drops a plain space at the end of a row.
        let underCaret = after.first.flatMap { $0 == " " ? nil : String($0) } ?? "\u{A0}"
        let line = Line(String(before), style) + Line(underCaret, .cursor) + Line(String(after.dropFirst()), style)
        let rows = line.wrapped(to: size.width)
        let caretRow = rows.firstIndex { row in row.spans.contains { $0.style == .cursor } } ?? 0
        return Array(rows.dropFirst(max(0, caretRow + 1 - size.height)))
    }
}
