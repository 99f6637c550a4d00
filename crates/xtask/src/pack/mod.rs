//! Rearranges the page's wasm so that it compresses better. No function changes what it does.
//!
//! Like functions move next to each other, and imports get numbers for names, since wasm-bindgen's
//! names hold hashes.

mod order;

use std::convert::Infallible;

use anyhow::{Result, ensure};
use wasm_encoder::{
    CodeSection, FunctionSection, ImportSection, Module,
    reencode::{Error, Reencode},
};
use wasmparser::{
    CodeSectionReader, FunctionSectionReader, ImportSectionReader, Parser, Payload, TypeRef,
};

use crate::trim::trim;

/// A module, and the script that supplies its imports.
pub struct Program {
    pub wasm: Vec<u8>,
    pub script: String,
}

/// Leaves alone a module that still names its functions, as someone means to debug it.
pub fn pack(program: Program) -> Result<Program> {
    let (mut imports, mut bodies) = (Vec::new(), Vec::new());
    for payload in Parser::new(0).parse_all(&program.wasm) {
        match payload? {
            Payload::ImportSection(section) => {
                imports = section.into_imports().collect::<Result<_, _>>()?;
            }
            Payload::CodeSectionEntry(body) => bodies.push(body.as_bytes()),
            Payload::CustomSection(section) if section.name() == "name" => bodies.clear(),
            _ => {}
        }
    }
    if bodies.is_empty() {
        return Ok(program);
    }

    let mut script = trim(&program.script);
    for (number, import) in imports.iter().enumerate() {
        ensure!(matches!(import.ty, TypeRef::Func(_)), "{} is not a function", import.name);
        let key = format!("\n{}: ", import.name);
        ensure!(script.matches(&key).count() == 1, "found no one definition of {}", import.name);
        script = script.replace(&key, &format!("\n{number}: "));
    }
    let mut module = Module::new();
    Packer::new(imports.len(), order::by_likeness(&bodies)).parse_core_module(
        &mut module,
        Parser::new(0),
        &program.wasm,
    )?;
    Ok(Program { wasm: module.finish(), script })
}

struct Packer {
    /// The module's own functions, by their old places.
    order: Vec<usize>,
    /// By old index. Imports come first, and keep theirs.
    new_indices: Vec<u32>,
}

impl Packer {
    fn new(imports: usize, order: Vec<usize>) -> Self {
        let mut new_indices: Vec<u32> = (0..).take(imports + order.len()).collect();
        for (new, old) in (imports as u32..).zip(&order) {
            new_indices[imports + old] = new;
        }
        Self { order, new_indices }
    }
}

impl Reencode for Packer {
    type Error = Infallible;

    fn function_index(&mut self, old: u32) -> Result<u32, Error> {
        Ok(self.new_indices[old as usize])
    }

    fn parse_import_section(
        &mut self,
        packed: &mut ImportSection,
        section: ImportSectionReader,
    ) -> Result<(), Error> {
        for (number, import) in section.into_imports().enumerate() {
            let import = import?;
            packed.import(import.module, &number.to_string(), self.entity_type(import.ty)?);
        }
        Ok(())
    }

    fn parse_function_section(
        &mut self,
        packed: &mut FunctionSection,
        section: FunctionSectionReader,
    ) -> Result<(), Error> {
        let types = section.into_iter().collect::<Result<Vec<_>, _>>()?;
        for &old in &self.order {
            packed.function(types[old]);
        }
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        packed: &mut CodeSection,
        section: CodeSectionReader,
    ) -> Result<(), Error> {
        let bodies = section.into_iter().collect::<Result<Vec<_>, _>>()?;
        let order = self.order.clone();
        order.into_iter().try_for_each(|old| self.parse_function_body(packed, bodies[old].clone()))
    }
}

#[cfg(test)]
mod tests {
    use wasm_encoder::{EntityType, ExportKind, ExportSection, Function, NameSection, TypeSection};

    use super::*;

    /// Imports one function. Each of its own drops a number and calls another.
    fn module(import: &str, functions: [(i64, u32); 3], exported: u32) -> Module {
        let (mut types, mut imports) = (TypeSection::new(), ImportSection::new());
        let (mut declarations, mut code) = (FunctionSection::new(), CodeSection::new());
        let mut exports = ExportSection::new();
        types.ty().function([], []);
        imports.import("glue", import, EntityType::Function(0));
        exports.export("start", ExportKind::Func, exported);
        for (number, callee) in functions {
            let mut function = Function::new([]);
            function.instructions().i64_const(number).drop().call(callee).end();
            declarations.function(0);
            code.function(&function);
        }
        let mut module = Module::new();
        module.section(&types).section(&imports).section(&declarations);
        module.section(&exports).section(&code);
        module
    }

    fn unpacked() -> Module {
        module("log_4f", [(i64::MAX, 0), (i64::MIN, 1), (i64::MAX, 2)], 3)
    }

    fn packed(module: Module, script: &str) -> Result<Program> {
        pack(Program { wasm: module.finish(), script: script.into() })
    }

    #[test]
    fn calls_exports_and_the_script_follow_what_has_moved() {
        let Program { wasm, script } = packed(unpacked(), "{\n    log_4f: log,\n}").unwrap();
        assert_eq!(wasm, module("0", [(i64::MAX, 0), (i64::MAX, 3), (i64::MIN, 1)], 2).finish());
        assert_eq!(script, "{\n0: log,\n}\n");
    }

    #[test]
    fn an_import_that_the_script_lacks_stops_the_build() {
        assert!(packed(unpacked(), "{\n    log_5e: log,\n}").is_err());
    }

    #[test]
    fn a_module_with_names_stays_as_it_is() {
        let mut named = unpacked();
        named.section(&NameSection::new());
        assert_eq!(packed(named.clone(), "").unwrap().wasm, named.finish());
    }
}
