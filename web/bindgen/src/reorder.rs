//! Puts like functions side by side, where they compress better. wasm-bindgen leaves them in order of size.

use std::{collections::HashMap, convert::Infallible};

use anyhow::Result;
use wasm_encoder::{
    CodeSection, FunctionSection, Module,
    reencode::{Error, Reencode},
};
use wasmparser::{
    CodeSectionReader, CustomSectionReader, FunctionSectionReader, KnownCustom, Name, Parser, Payload,
    TypeRef,
};

/// Sorts the functions by name, which brings the copies of each generic one together, and takes the names out.
pub fn reorder_functions(wasm: &[u8]) -> Result<Vec<u8>> {
    let (mut imports, mut bodies, mut names) = (0, Vec::new(), HashMap::new());
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(section) => {
                for import in section.into_imports() {
                    imports += usize::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::CodeSectionEntry(body) => bodies.push(body.as_bytes()),
            Payload::CustomSection(section) => read_names(&section, &mut names)?,
            _ => {}
        }
    }
    let mut order: Vec<usize> = (0..bodies.len()).collect();
    order.sort_by_key(|&old| (names.get(&(imports + old)), bodies[old].len(), bodies[old]));
    let mut indices: Vec<u32> = (0..(imports + bodies.len()) as u32).collect();
    for (new, old) in order.iter().enumerate() {
        indices[imports + old] = (imports + new) as u32;
    }
    let mut module = Module::new();
    Reordering { order, indices }.parse_core_module(&mut module, Parser::new(0), wasm)?;
    Ok(module.finish())
}

/// Each without the hash at its end.
fn read_names<'a>(section: &CustomSectionReader<'a>, names: &mut HashMap<usize, &'a str>) -> Result<()> {
    let KnownCustom::Name(subsections) = section.as_known() else { return Ok(()) };
    for subsection in subsections {
        let Name::Function(functions) = subsection? else { continue };
        for function in functions {
            let wasmparser::Naming { index, name } = function?;
            names.insert(index as usize, name.rsplit_once("::h").map_or(name, |(path, _)| path));
        }
    }
    Ok(())
}

struct Reordering {
    /// The old places of the module's own functions, in their new order.
    order: Vec<usize>,
    /// Each function's new index by its old one. Imports come first, and stay.
    indices: Vec<u32>,
}

impl Reencode for Reordering {
    type Error = Infallible;

    fn function_index(&mut self, old: u32) -> Result<u32, Error> {
        Ok(self.indices[old as usize])
    }

    fn parse_function_section(
        &mut self,
        output: &mut FunctionSection,
        input: FunctionSectionReader<'_>,
    ) -> Result<(), Error> {
        let types = input.into_iter().collect::<Result<Vec<_>, _>>()?;
        for &old in &self.order {
            output.function(types[old]);
        }
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        output: &mut CodeSection,
        input: CodeSectionReader<'_>,
    ) -> Result<(), Error> {
        let bodies = input.into_iter().collect::<Result<Vec<_>, _>>()?;
        self.order
            .clone()
            .into_iter()
            .try_for_each(|old| self.parse_function_body(output, bodies[old].clone()))
    }

    fn parse_custom_section(&mut self, _: &mut Module, _: CustomSectionReader<'_>) -> Result<(), Error> {
        Ok(())
    }
}
