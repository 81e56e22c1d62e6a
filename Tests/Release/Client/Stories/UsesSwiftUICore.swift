import Storybox

// Each function passes its own arguments on, and so compiles only while that overload takes them.

@MainActor extension ForEach {
    private func useOnDelete(action: (@MainActor @Sendable (RowOffsets) -> Void)?) {
        _ = self.onDelete(perform: action)
    }
    private func useOnMove(action: (@MainActor @Sendable (RowOffsets, Int) -> Void)?) {
        _ = self.onMove(perform: action)
    }
}

private typealias UsedRowOffsets = RowOffsets

@MainActor extension View {
    private func useTag(tag: some Hashable, includeOptional: Bool) {
        _ = self.tag(tag, includeOptional: includeOptional)
    }
}
