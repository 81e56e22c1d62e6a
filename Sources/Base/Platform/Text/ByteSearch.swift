internal import StoryboxProcess

extension ArraySlice<UInt8> {
    package func contains(text: StaticString) -> Bool {
        withUnsafeBufferPointer { bytes in
            bytes.baseAddress.map { sb_contains($0, bytes.count, text.utf8Start, text.utf8CodeUnitCount) } ?? false
        }
    }
}

extension [UInt8] {
    /// Whether these bytes hold some text. It is as fast as `grep`, so all of an app's source can be searched at once.
    package func contains(text: StaticString) -> Bool { self[...].contains(text: text) }

    /// Whether these bytes hold those of `text` in one piece. No text is in none.
    package func contains(text: [UInt8]) -> Bool {
        !isEmpty && !text.isEmpty && sb_contains(self, count, text, text.count)
    }
}
