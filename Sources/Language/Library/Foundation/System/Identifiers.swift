import FoundationEssentials
import StoryboxEvaluator

/// `UUID`. Each new one differs from the last, and every run makes the same ones.
enum Identifiers: LibraryPart {
    static var declarations: [NativeDeclaration] {
        [
            NativeDeclaration("struct UUID: Hashable, Comparable, CustomStringConvertible") {
                [
                    NativeMember("init()") { UUID(from: $0.interpreter.service(FixedRandomness.self)).nativeValue },
                    .function("init?(uuidString: String)") { (text: String) in UUID(uuidString: text) },
                    .property("var uuidString: String", \UUID.uuidString),
                    .property("var description: String", \UUID.uuidString),
                    NativeMember("var uuid: _") { call in
                        let bytes = withUnsafeBytes(of: try call.receiver(as: UUID.self).uuid) { Array($0) }
                        return Value(tuple: bytes.map { $0.value(using: call.converter) })
                    },
                ]
            }
        ]
    }

    static var globals: [NativeMember] { [NativeMember("typealias NSUUID = UUID")] }
}

extension UUID: NativeRepresentable {
    package static var nativeTypeName: String { "UUID" }

    fileprivate init(from generator: FixedRandomness) {
        var bytes = withUnsafeBytes(of: (generator.next(), generator.next())) { $0.load(as: uuid_t.self) }
        // These bits say that it is a random one, of version 4.
        bytes.6 = bytes.6 & 0x0F | 0x40
        bytes.8 = bytes.8 & 0x3F | 0x80
        self.init(uuid: bytes)
    }
}
