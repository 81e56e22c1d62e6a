import StoryboxCanvas
import StoryboxCatalog
import StoryboxSystem

extension Browser {
    /// The rows of the open tab that are scrolled into view.
    var panelRows: Range<Int> {
        let (total, height) =
            state.panelTab == .inspect
            ? (exhibit?.views.count ?? 0, inspector.list.height) : (panelText?.lines.count ?? 0, layout.panel.height)
        let start = state.panelScroll.clamped(from: 0, to: total - height)
        return start..<min(total, start + height)
    }

    func drawPanel(on surface: inout Surface) {
        drawTabs(on: &surface)
        let panel = layout.panel
        guard !panel.isEmpty else { return }
        surface.onClick(panel, .focus(.panel))
        guard state.panelTab != .inspect else { return drawInspector(on: &surface) }
        let lines = panelText?.lines ?? []
        surface.write(lines[panelRows], in: panel.insetBy(x: 1, y: 0))
        ScrollBar(visible: panelRows, total: lines.count).draw(in: panel.lastColumn, on: &surface.canvas)
    }

    func panelLines(width: Int) -> [Line] {
        switch state.panelTab {
        case .inspect: []
        case .source: sourceLines(width: width)
        case .warnings: warningLines(width: width)
        }
    }

    private func drawTabs(on surface: inout Surface) {
        let isOpen = !layout.panel.isEmpty
        surface.canvas.fill(layout.tabs, with: isOpen ? .space : Glyph("─"), style: isOpen ? .raised : .rule)
        var row = surface.writeTrailing(Line(isOpen ? " ▾ " : " ▴ ", .faint), in: layout.tabs, onClick: .togglePanel)
        for tab in PanelTab.allCases {
            let count = Line(tab == .warnings && !diagnostics.isEmpty ? "\(diagnostics.count) " : "", .warning)
            let label = Line(" \(tab.rawValue) ", .muted) + count
            let isShown = isOpen && tab == state.panelTab
            let style = CellStyle.selection(isFocused: state.focus == .panel)
            row = surface.write(isShown ? label.styled(style) : label, in: row, onClick: .showTab(tab))
        }
    }

    private func sourceLines(width: Int) -> [Line] {
        guard let subject, let location = subject.location else { return [] }
        let heading = Line("\(location.file):\(location.line)", .faint).wrapped(to: width)
        guard case .story(let story) = subject.item else { return heading }
        let source = catalog.sourceText(of: story).withoutLicenceHeader.replacing("\t", with: "  ")
        let lines = source.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)
        let margin = lines.first?.prefix { $0 == " " }.count ?? 0
        var highlighter = SourceHighlighter()
        return heading
            + lines.flatMap { text in
                // Half the indentation shows the nesting as well, and leaves room in a narrow panel.
                let code = text.drop { $0 == " " }
                let indent = ((text.count - code.count - margin) / (width < 72 ? 2 : 1)).clamped(from: 0, to: width / 3)
                return (.spaces(indent) + highlighter.highlight(code)).wrapped(to: width, indent: indent + 2)
            }
    }

    private func warningLines(width: Int) -> [Line] {
        guard !diagnostics.isEmpty else { return [Line("✓ ", .literal) + Line("No warnings", .muted)] }
        return diagnostics.flatMap { diagnostic in
            [diagnostic.mark + Line(diagnostic.message), Line("  \(diagnostic.location)", .faint)]
                .flatMap { $0.wrapped(to: width, indent: 2) }
        }
    }
}
