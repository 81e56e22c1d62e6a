import StoryboxLayout
import StoryboxSystem

extension MarkupValues {
    func token(_ name: String, into reading: inout Reading) throws(Diagnostic) -> PropertyValue? {
        _ = reading.reject(.unknownToken(name, nearest: nil))
        return reading.type == .text ? .text(DisplayText("{\(name)}")) : nil
    }
}
