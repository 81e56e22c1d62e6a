import StoryboxCanvas

extension Browser {
    var situation: Situation {
        guard state.helpCursor == nil else { return .help }
        return switch state.focus {
        case .stories: state.isEditingFilter ? .typing : state.filter.isEmpty ? .stories : .filtered
        case .preview: .preview
        case .panel: .panel
        case .traits: .traits
        }
    }

    func action(for input: Input) -> Action? {
        switch input {
        case .key(let key):
            (situation == .typing ? filterText(after: key).map(Action.editFilter) : nil) ?? Command.action(for: key)
        case .click(let point):
            surface.action(at: point)
        case .scroll(_, let step) where situation == .help:
            .move(step.y < 0 ? .up : .down)
        case .scroll(let point, let step):
            layout.pane(at: point).map { .scroll($0, by: CellPoint(x: 4 * step.x, y: 3 * step.y)) }
        case .resize(let size):
            .resize(size)
        }
    }

    /// Nil for a key that does not edit text.
    private func filterText(after key: Key) -> String? {
        switch key {
        case .character(let character): state.filter + String(character)
        case .backspace: String(state.filter.dropLast())
        case .control("u"), .control("w"): ""
        default: nil
        }
    }
}
