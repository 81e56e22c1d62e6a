internal import StoryboxLibXML

/// Builds a tree from libxml2's SAX events. It declares no entities, so none is ever expanded or fetched.
final class XMLReader {
    private let source: SourceText
    private let keptDepth: Int
    /// libxml2 refuses white space before the declaration, which editors and templates often leave.
    private let skippedBytes: Int
    private var cursor: SourceText.Cursor
    private var parser: xmlParserCtxtPtr?
    private var depth = 0
    private var open: [XMLElement] = []
    private var topLevel: [XMLNode] = []
    private var root: XMLElement?
    private var failure: Diagnostic?

    init(_ source: SourceText, keeping depth: Int) {
        self.source = source
        keptDepth = max(1, depth)
        skippedBytes = source.bytes.prefix { $0 <= 0x20 }.count
        cursor = SourceText.Cursor(source)
    }

    func read() throws(Diagnostic) -> (nodes: [XMLNode], root: XMLElement) {
        _ = Self.initialization
        var handler = Self.handler
        parser = xmlCreatePushParserCtxt(&handler, Unmanaged.passUnretained(self).toOpaque(), nil, 0, nil)
        defer {
            xmlFreeDoc(parser?.pointee.myDoc)
            xmlFreeParserCtxt(parser)
        }
        xmlCtxtUseOptions(
            parser, Int32(XML_PARSE_NONET.rawValue | XML_PARSE_HUGE.rawValue | XML_PARSE_IGNORE_ENC.rawValue))
        source.bytes[skippedBytes...].withUnsafeBufferPointer { bytes in
            bytes.withMemoryRebound(to: CChar.self) { _ = xmlParseChunk(parser, $0.baseAddress, Int32($0.count), 1) }
        }
        guard failure == nil, let root else {
            throw failure ?? .error(XMLProblem.empty, at: SourceLocation(file: source.file))
        }
        return (topLevel, root)
    }

    private static let initialization: Void = xmlInitParser()

    private static var handler: xmlSAXHandler {
        var handler = xmlSAXHandler()
        handler.initialized = XML_SAX2_MAGIC
        handler.startElementNs = { context, name, prefix, _, _, _, count, _, fields in
            reader(context)?.start(name, prefix, attributes: UnsafeBufferPointer(start: fields, count: Int(count) * 5))
        }
        handler.endElementNs = { context, _, _, _ in reader(context)?.end() }
        handler.characters = { context, bytes, count in
            reader(context)?.add(.text(string(bytes, count: Int(count))))
        }
        handler.cdataBlock = handler.characters
        handler.processingInstruction = { context, target, data in reader(context)?.instruction(target, data) }
        handler.entityDecl = { context, _, _, _, _, _ in reader(context)?.fail(.entityDeclaration) }
        handler.serror = { context, error in
            if let error = error?.pointee, error.level == XML_ERR_FATAL { reader(context)?.fail(with: error) }
        }
        return handler
    }

    private var offset: Int { min(skippedBytes + max(0, xmlByteConsumed(parser)), source.bytes.count) }

    /// `fields` holds five pointers per attribute: name, prefix, namespace, and the start and end of the value.
    private func start(_ name: CText, _ prefix: CText, attributes fields: UnsafeBufferPointer<CText>) {
        depth += 1
        guard depth <= Limits.nesting + Self.wrappingLevels else { return fail(.tooDeep) }
        guard depth <= keptDepth else { return }
        // libxml2 stands at the end of the tag, and no '<' can occur inside one.
        let tag = (source.bytes[..<offset].lastIndex(of: UInt8(ascii: "<")) ?? 0)..<offset
        let location = cursor.location(at: tag.lowerBound)
        var starts = attributeStarts(in: tag)[...]
        let attributes = stride(from: 0, to: fields.count, by: 5).map { index in
            XMLAttribute(
                name: qualified(fields[index], prefix: fields[index + 1]),
                value: attributeValue(from: fields[index + 3], to: fields[index + 4]),
                location: starts.popFirst().map { cursor.location(at: $0) } ?? location)
        }
        open.append(
            XMLElement(name: qualified(name, prefix: prefix), attributes: attributes, location: location, bytes: tag))
    }

    /// `<stories>` and `<story>` do not count towards the limit on nested views.
    private static let wrappingLevels = 2

    private func end() {
        depth -= 1
        guard depth < keptDepth, var element = open.popLast() else { return }
        element.bytes = element.bytes.lowerBound..<max(offset, element.bytes.upperBound)
        if open.isEmpty { root = element }
        add(.element(element))
    }

    private func instruction(_ target: CText, _ data: CText) {
        let name = string(target)
        let opening = Array("<?\(name)".utf8)
        let start = (0..<offset).reversed().first { source.bytes[$0...].starts(with: opening) } ?? offset
        add(
            .instruction(XMLInstruction(target: name, data: string(data).trimmed, location: cursor.location(at: start)))
        )
    }

    private func add(_ node: XMLNode) {
        guard depth <= keptDepth else { return }
        if open.isEmpty { topLevel.append(node) } else { open[open.count - 1].children.append(node) }
    }

    /// Where each attribute's name starts: after white space, outside quotes.
    private func attributeStarts(in tag: Range<Int>) -> [Int] {
        var starts: [Int] = []
        var quote: UInt8?
        var expectsName = true
        for index in tag.dropFirst() {
            let byte = source.bytes[index]
            if let closing = quote {
                if byte == closing { (quote, expectsName) = (nil, true) }
            } else if byte == UInt8(ascii: "\"") || byte == UInt8(ascii: "'") {
                quote = byte
            } else if expectsName, byte > 0x20, source.bytes[index - 1] <= 0x20 {
                starts.append(index)
                expectsName = false
            }
        }
        return starts
    }

    private func fail(with error: xmlError) {
        let endedEarly = [XML_ERR_DOCUMENT_END, XML_ERR_DOCUMENT_EMPTY, XML_ERR_TAG_NOT_FINISHED]
            .contains { $0.rawValue == error.code }
        if endedEarly, let element = open.last {
            fail(.unclosed(element: element.name, line: element.location.line))
        } else if endedEarly, root == nil {
            fail(.empty)
        } else {
            fail(.malformed(error.message.map { String(cString: $0).trimmed } ?? "error \(error.code)"))
        }
    }

    private func fail(_ problem: XMLProblem) {
        guard failure == nil else { return }
        failure = .error(problem, at: cursor.location(at: offset))
        if case .malformed = problem { return }
        xmlStopParser(parser)
    }
}

private typealias CText = UnsafePointer<xmlChar>?

private func reader(_ context: UnsafeMutableRawPointer?) -> XMLReader? {
    context.map { Unmanaged<XMLReader>.fromOpaque($0).takeUnretainedValue() }
}

private func string(_ text: CText) -> String { text.map { String(cString: $0) } ?? "" }

private func string(_ text: CText, count: Int) -> String {
    String(decoding: UnsafeBufferPointer(start: text, count: count), as: UTF8.self)
}

private func qualified(_ name: CText, prefix: CText) -> String {
    prefix == nil ? string(name) : "\(string(prefix)):\(string(name))"
}

/// Without entity substitution, libxml2 hands over each ampersand as a character reference.
private func attributeValue(from start: CText, to end: CText) -> String {
    guard let start, let end else { return "" }
    let value = string(start, count: end - start)
    return value.utf8.contains(UInt8(ascii: "&"))
        ? String(decoding: Array(value.utf8).replacing("&#38;".utf8, with: "&".utf8), as: UTF8.self) : value
}
