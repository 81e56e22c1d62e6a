import StoryboxDesign
import StoryboxEvaluator

// The engine's geometry is what an evaluated `CGPoint`, `CGSize` or `CGRect` converts to.

extension Point: ValueConvertible {
    package init(_ value: Value, using converter: ValueConverter) throws {
        let point = try converter.instance(value, of: "CGPoint")
        try self.init(x: converter.property("x", of: point), y: converter.property("y", of: point))
    }

    package func value(using converter: ValueConverter) throws -> Value {
        try converter.make("CGPoint", [("x", .double(x)), ("y", .double(y))])
    }
}

extension Size: ValueConvertible {
    package init(_ value: Value, using converter: ValueConverter) throws {
        let size = try converter.instance(value, of: "CGSize")
        try self.init(width: converter.property("width", of: size), height: converter.property("height", of: size))
    }

    package func value(using converter: ValueConverter) throws -> Value {
        try converter.make("CGSize", [("width", .double(width)), ("height", .double(height))])
    }
}

extension Rect: ValueConvertible {
    package init(_ value: Value, using converter: ValueConverter) throws {
        let rect = try converter.instance(value, of: "CGRect")
        try self.init(origin: converter.property("origin", of: rect), size: converter.property("size", of: rect))
    }

    package func value(using converter: ValueConverter) throws -> Value {
        try converter.make(
            "CGRect", [("origin", origin.value(using: converter)), ("size", size.value(using: converter))])
    }
}
