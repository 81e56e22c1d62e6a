internal import StoryboxProcess

extension [UInt8] {
    /// Whether these bytes hold some text. It is as fast as `grep`, so all of an app's source can be searched at once.
    package func contains(text: StaticString) -> Bool {
        sb_contains(self, count, text.utf8Start, text.utf8CodeUnitCount)
    }
}
