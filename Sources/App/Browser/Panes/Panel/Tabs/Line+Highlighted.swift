import StoryboxCanvas
import StoryboxHighlighting

extension Line {
    init(highlighted runs: [HighlightedRun]) {
        self.init()
        for run in runs { append(run.text, run.role.style) }
    }
}

extension HighlightedRun.Role {
    fileprivate var style: CellStyle {
        switch self {
        case .plain: .plain
        case .punctuation, .comment: .faint
        case .name: .accent
        case .attribute: .muted
        case .keyword: .emphasis
        case .literal: .literal
        }
    }
}
