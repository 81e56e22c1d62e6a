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
}
