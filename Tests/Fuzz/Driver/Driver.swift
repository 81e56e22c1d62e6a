import Glibc
import StoryboxFuzzTargets

private let target: FuzzTarget? = getenv("STORYBOX_FUZZ").flatMap { FuzzTarget(rawValue: String(cString: $0)) }

/// libFuzzer owns `main`, and calls this on the main thread.
@_cdecl("LLVMFuzzerTestOneInput")
public func testOneInput(_ start: UnsafePointer<UInt8>, _ count: Int) -> Int32 {
    guard let target else {
        print("STORYBOX_FUZZ must be one of", FuzzTarget.allCases.map(\.rawValue).joined(separator: " "))
        exit(2)
    }
    let input = Array(UnsafeBufferPointer(start: start, count: count))
    MainActor.assumeIsolated { target.run(input) }
    return 0
}
