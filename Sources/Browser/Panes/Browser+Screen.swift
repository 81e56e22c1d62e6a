import StoryboxCanvas

extension Browser {
    var surface: Surface {
        var surface = Surface(size: state.size, terminalBidi: terminalBidi)
        for rule in layout.rules {
            surface.canvas.fill(rule.row(0), style: .raised)
            surface.canvas.fill(rule, with: Glyph("│"), style: .rule)
        }
        drawSidebar(on: &surface)
        drawStage(on: &surface)
        drawPanel(on: &surface)
        drawTraitLine(on: &surface)
        if let cursor = state.helpCursor {
            HelpSheet(cursor: cursor).draw(in: surface.canvas.bounds.split(top: layout.traits.y).top, on: &surface)
        }
        drawHints(on: &surface)
        return surface
    }
}
