import StoryboxStage
import StoryboxSystem

/// The step that ran last, and how it went.
struct PlayReport: Equatable {
    let step: Int
    let failure: Diagnostic?
}

extension Browser {
    mutating func play(all: Bool) {
        guard let stage, !stage.steps.isEmpty else {
            state.notice = "This story has no steps to play."
            return
        }
        state.logCursor = nil
        // Steps are played one by one even for `all`, to know which of them failed.
        if all || state.played?.failure != nil || stage.nextStep >= stage.steps.count { stage.rewind() }
        for step in stage.steps.indices.dropFirst(stage.nextStep).prefix(all ? .max : 1) {
            state.played = PlayReport(step: step, failure: stage.playStep())
            if state.played?.failure != nil { break }
        }
    }

    mutating func resetStory() {
        stage?.reset()
        state.forgetStory()
        state.notice = "The story is reset."
    }
}
