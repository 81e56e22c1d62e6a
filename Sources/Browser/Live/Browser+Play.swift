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
        let next = stage.nextStep < stage.steps.count ? stage.nextStep : 0
        let failure = all ? stage.playAll() : stage.playStep()
        let last = stage.steps.firstIndex { $0.location == failure?.location } ?? stage.steps.count - 1
        state.played = PlayReport(step: all ? last : next, failure: failure)
    }

    mutating func resetStory() {
        stage?.reset()
        state.forgetStory()
        state.notice = "The story is reset."
    }
}
